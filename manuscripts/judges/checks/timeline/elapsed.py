"""The time between episodes, by their dates and by their own account."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import WORDING, Alarms
from manuscripts.judges.checks.canon import claims_before
from manuscripts.judges.checks.digest import Digest
from manuscripts.judges.checks.timeline.dates import cite_date, write_date
from manuscripts.judges.checks.timeline.order import Chronicle
from manuscripts.judges.checks.timeline.retold import is_told_of
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.story.clock import AGO, Span
from manuscripts.judges.story.days import SOON, Lapse, day_number, weekday_of
from manuscripts.judges.story.lexicon import words
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.times import looking_back
from manuscripts.judges.story.told import Story

_RECENT, _BACKSTORY = 45, 300
"""Days beyond which an event that no episode fits may, and is taken to, lie before the story."""


def dates_out_of_order(case: Case) -> Iterator[Finding]:
    date, dated = case.episode.story_date, [it for it in case.earlier if it.date and not it.flashback]
    if date and not case.episode.flashback and dated and (then := dated[-1].date) and date < then:
        yield WORDING.finding(
            "timeline",
            "date-out-of-order",
            Severity.ERROR,
            reference=cite_date(dated[-1].number, then),
            date=write_date(date),
            number=dated[-1].number,
            then=write_date(then),
        )


def wrong_lapses(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    date, earlier = case.episode.story_date, [it for it in case.earlier if not it.flashback]
    if not date or case.episode.flashback:
        return
    for lapse in story.days.lapses:
        passed = story.days.passed_by(lapse.spot.sentence.start - 1)
        if lapse.days is None or passed is None:
            continue
        today = day_number(date) + passed
        sources = _sources(case, story, lapse, earlier)
        if not sources or not (then := sources[-1].date) or any(_fits(lapse, today, it) for it in sources):
            continue
        days = today - day_number(then)
        is_between = lapse.days < days and _may_be_offstage(story, lapse, days, earlier)
        if days >= 0 and not is_between and not _is_agreed(case, lapse, today):
            reference = cite_date(sources[-1].number, then)
            yield alarms.at(lapse.spot, "elapsed-days", reference, sure=not lapse.since, days=days)


def misdated_events(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """火事から半月, wherever it is said, against the date of the episode that had the fire."""
    if not (date := case.episode.story_date) or case.episode.flashback:
        return
    chronicle = Chronicle(case, story.reading)
    digests = {it.number: it for it in case.earlier if not it.flashback}
    for lapse, clause in looking_back(story.days):
        passed = story.days.passed_by(lapse.spot.sentence.start - 1)
        if passed is None or not (moment := chronicle.moment_of(clause)) or moment.recurs:
            continue
        source, today = digests.get(moment.earliest[0]), day_number(date) + passed
        # What befalls at night is as often counted from the morning after.
        loosely = lapse._replace(margin=max(1, lapse.margin))
        if not source or not (then := source.date) or _fits(loosely, today, source):
            continue
        # A count that lands on a later episode is from the like event there, told in other words.
        later = (it.date for it in digests.values() if it.date and it.number > source.number)
        lands = lapse.since and any(today - day_number(it) == lapse.days for it in later)
        if (days := today - day_number(then)) >= 0 and not lands:
            yield alarms.at(lapse.spot, "elapsed-days", cite_date(source.number, then), days=days)


def _may_be_offstage(story: Story, lapse: Lapse, gap: int, earlier: list[Digest]) -> bool:
    """Whether it may date, or count from, something that happened since the episode before."""
    if lapse.spot.follows("gone_by_then") or (lapse.days == 1 and lapse.spot.precedes("dates_a_deed")):
        return True
    if lapse.spot.precedes("on_the_way") or any(_goes_on(story, lapse, it) for it in story.days.lapses):
        return True
    if any(lapse.since) and 1 < gap - 1 == lapse.days:
        return True  # A ship sails on the morning after the scene of its farewell.
    if not any(lapse.since):
        return lapse.spot.sentence is not story.reading.analysis.narration[0]
    event, *parties = lapse.since
    if event in words("never_offstage"):
        return bool(parties) and not any(_has(it, word) for it in earlier for word in parties)
    # An episode has the words of a deed that it only expects. One that it shows is in the chronicle.
    may_be_expected = lapse.spot.follows("since_a_deed") or event in words("often_offstage")
    return bool(may_be_expected) or not any(_has(it, event) for it in earlier)


def _goes_on(story: Story, lapse: Lapse, other: Lapse) -> bool:
    """翌朝、熱が出た。それから十日 sums up the days before the episode's own."""
    is_next = lapse.spot.end <= other.spot.start < story.days.opening_ends
    return is_next and other.spot.is_narrated and not any(other.since) and bool(other.days)


def _has(digest: Digest, word: str) -> bool:
    return f" {word} " in f" {digest.vocabulary} "


def _sources(case: Case, story: Story, lapse: Lapse, earlier: list[Digest]) -> list[Digest]:
    """The episodes that a lapse may count from, the likeliest last."""
    opens = story.days.opens_with(lapse)
    if not lapse.since:
        follows_on = earlier and earlier[-1].number == case.episode.number - 1
        return earlier[-1:] if opens and follows_on and lapse.spot.is_narrated else []
    if not (opens or _names_the_day(case, lapse)) or (lapse.days or 0) > _BACKSTORY:
        return []
    if (lapse.days or 0) > _RECENT and lapse.spot.follows("often_backstory"):
        return []
    if not any(lapse.since):
        return earlier
    told = [it for it in earlier if any(_has(it, word) for word in lapse.since)]
    return [*told, *earlier[-1:]] if told else earlier


def _names_the_day(case: Case, lapse: Lapse) -> bool:
    """台風から六日たった土曜日, in the first scene of a Saturday's episode."""
    named, date = lapse.spot.precedes("on_a_weekday"), case.episode.story_date
    is_early = lapse.spot.is_narrated and not lapse.spot.sentence.scene and lapse.spot.start < SOON
    return bool(is_early and named and date and named["day"] == weekday_of(day_number(date)))


def _fits(lapse: Lapse, today: int, source: Digest) -> bool:
    """An episode's date is that of its opening, and the count may start from any later day of it."""
    if source.date is None or lapse.days is None:
        return True
    longest = today - day_number(source.date)
    shortest = 0 if source.days is None else longest - source.days
    past_midnight = longest == 0 and lapse.days == 1 and "朝" in lapse.spot.words
    return past_midnight or shortest - lapse.margin <= lapse.days <= longest + lapse.margin


def _is_agreed(case: Case, lapse: Lapse, today: int) -> bool:
    """Whether an earlier episode, counting from the same event, put it on the same day."""
    counted = Span(AGO, (lapse.days or 0) - lapse.margin, (lapse.days or 0) + lapse.margin)
    if counted.last > _RECENT and is_told_of(case, counted):
        return True
    return any(
        set(held.claim.subject.split()) & set(lapse.since)
        and abs(today - (lapse.days or 0) - int(held.claim.value)) <= lapse.margin
        for held in claims_before(case, Topic.DAY)
    )
