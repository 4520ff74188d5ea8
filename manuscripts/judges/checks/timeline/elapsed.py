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
from manuscripts.judges.story.days import Lapse, day_number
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
        if (
            (
                sources
                and not any(_fits(lapse, today, it) for it in sources)
                and not _is_agreed(case, lapse, today)
            )
            and (then := sources[-1].date)
            and today >= day_number(then)
        ):
            reference = cite_date(sources[-1].number, then)
            days = today - day_number(then)
            yield alarms.at(lapse.spot, "elapsed-days", reference, sure=not lapse.since, days=days)


def misdated_events(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """火事から半月, wherever it is said, against the date of the episode that had the fire."""
    if not (date := case.episode.story_date) or case.episode.flashback:
        return
    chronicle, digests = Chronicle(case, story.reading), {it.number: it for it in case.earlier}
    for lapse, clause in looking_back(story.days):
        passed = story.days.passed_by(lapse.spot.sentence.start - 1)
        if passed is None or not (moment := chronicle.moment_of(clause)) or moment.recurs:
            continue
        source, today = digests.get(moment.earliest[0]), day_number(date) + passed
        # What befalls at night is as often counted from the morning after.
        loosely = lapse._replace(margin=max(1, lapse.margin))
        if (
            source
            and (then := source.date)
            and today >= day_number(then)
            and not _fits(loosely, today, source)
        ):
            days = today - day_number(then)
            yield alarms.at(lapse.spot, "elapsed-days", cite_date(source.number, then), days=days)


def _sources(case: Case, story: Story, lapse: Lapse, earlier: list[Digest]) -> list[Digest]:
    """The episodes that a lapse may count from, the likeliest last."""
    opens = story.days.opens_with(lapse)
    if not lapse.since:
        follows_on = earlier and earlier[-1].number == case.episode.number - 1
        return earlier[-1:] if opens and follows_on and lapse.spot.is_narrated else []
    if not opens or (lapse.days or 0) > _BACKSTORY:
        return []
    if (lapse.days or 0) > _RECENT and lapse.spot.follows("often_backstory"):
        return []
    if not any(lapse.since):
        return earlier
    told = [it for it in earlier if any(f" {word} " in f" {it.vocabulary} " for word in lapse.since)]
    return [*told, *earlier[-1:]] if told else earlier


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
