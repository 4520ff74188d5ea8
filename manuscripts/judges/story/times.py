"""When the text says that things happened, or are to happen. A statement's subject is the event's words."""

from collections.abc import Iterator

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.days import Days, Lapse, day_number, in_days
from manuscripts.judges.story.event_words import event_after, event_before, words_of
from manuscripts.judges.story.events import Clause, clause_before
from manuscripts.judges.story.lexicon import cue, expand, forms, meaning, scan, table
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.occasions import find_occasions
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import WORDS_IN_REACH, Spot, find, noun_after
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

_CLAUSE = 20
_WITHIN_THE_STORY = 100
"""Days beyond which what an episode told may have been its backstory."""


def find_times(days: Days, date: StoryDate | None) -> Iterator[Statement]:
    yield from _years_ago(days.reading)
    yield from _ages_then(days.reading)
    yield from find_occasions(days, date)
    for spot, event, offset in _days_away(days):
        if date and any(event) and (passed := days.passed_by(spot.start)) is not None:
            yield Statement(Topic.DAY, " ".join(event), str(day_number(date) + passed + offset), spot)


def _days_away(days: Days) -> Iterator[tuple[Spot, tuple[str, ...], int]]:
    """祭りから三日, 三日前の祭り and 祭りまであと三日."""
    for lapse in days.lapses:
        if lapse.days and lapse.days > 1 and not lapse.margin:
            yield lapse.spot, lapse.since, -lapse.days
    for spot, quantity in days.reading.quantities:
        if quantity.unit != "日" or in_days(quantity, spot)[1]:
            continue
        if (ago := spot.precedes("ago")) and not spot.follows("before_another"):
            yield spot, event_after(spot._replace(end=spot.end + ago.end())), -round(quantity.value)
        elif (link := spot.follows("counting_down")) and spot.precedes("to_go"):
            event = event_before(spot._replace(start=spot.start - len(link[0])))[:1]
            yield spot, () if days.reading.is_recalled(spot) else event, round(quantity.value)


def looking_back(days: Days) -> Iterator[tuple[Lapse, Clause]]:
    """Each count of the days since something, with the clause that says what."""
    reading = days.reading
    for lapse in days.lapses:
        if (
            lapse.days
            and lapse.days <= _WITHIN_THE_STORY
            and any(lapse.since)
            and not reading.is_recalled(lapse.spot)
        ):
            yield lapse, Clause(clause_before(lapse.spot), last=True)
    counted = (
        Lapse(spot._replace(end=spot.end + ago.end()), *in_days(quantity, spot))
        for spot, quantity in reading.quantities
        if quantity.unit == "日" and (ago := spot.precedes("ago")) and not spot.follows("before_another")
    )
    named = (
        Lapse(spot, int(meaning("named_day_ago", found[0]) or 0))
        for spot, found in find(reading.analysis, scan("named_day_ago"))
    )
    for lapse in (*counted, *named):
        spot = lapse.spot
        if (link := spot.follows("cleft")) and link.end() == len(spot.before):
            yield lapse, Clause(clause_before(spot), last=True)
        elif spot.after[:1] == "の" and (noun := noun_after(spot, 1)):
            yield lapse._replace(spot=spot.reaching(noun.start, noun.end)), Clause(noun, last=False)


def _years_ago(reading: Reading) -> Iterator[Statement]:
    for spot, quantity in reading.quantities:
        if quantity.unit != "年" or quantity.rough:
            continue
        link = spot.follows("counted_from")
        if link and link[0] != "の" and spot.precedes("years_elapsed") and not spot.precedes("later"):
            if spot.precedes("back_then") or spot.precedes("so_long_it_lasted"):
                continue
            event = _event_before(spot._replace(start=spot.start - len(link[0])))
        elif (ago := spot.precedes("ago")) and not spot.follows("before_another"):
            spot = spot._replace(end=spot.end + ago.end())
            is_the_answer = spot.precedes("predicates") or spot.before.rstrip("、").endswith(
                ("のは", "た", "んだ")
            )
            event = (not is_the_answer and _event_after(spot)) or _event_before(spot)
        elif spot.follows("so_long") or (spot.after[:1] == "目" and spot.follows("a_calling")):
            event = _event_before(spot)
        elif spot.precedes("for_so_long"):
            event = _event_after(spot)
        else:
            continue
        if is_granted(spot):
            yield _dated(reading, Topic.YEARS_AGO, spot, event, quantity.value)


def _ages_then(reading: Reading) -> Iterator[Statement]:
    """十歳で弟子入りした and 始めたのは中学一年のときだ."""
    ages = [(spot, it.value) for spot, it in reading.quantities if it.unit == "歳" and not it.rough]
    for spot, found in find(reading.analysis, forms("school_year")[0]):
        ages.append(
            (spot, int(meaning("school_ages", found["school"]) or 0) + (read_number(found["year"]) or 0))
        )
    for spot, found in find(reading.analysis, scan("bare_age_then")):
        ages.append((spot, read_number(found["number"]) or 0))
    for spot, age in ages:
        link = spot.precedes("at_that_age") or (spot.follows("when_it_happened") and spot.precedes("copula"))
        if link and is_granted(spot):
            whole = spot._replace(end=spot.end + link.end())
            is_told_before = spot.follows("cleft") or spot.follows("when_it_happened")
            event = _event_before(spot) if is_told_before else _event_after(whole)
            yield _dated(reading, Topic.AGE_THEN, whole, event, age)


def _milestones(clause: str) -> tuple[str, ...]:
    return tuple(name for name, signs in table("milestones").items() if expand(signs).search(clause))


def _event_before(spot: Spot) -> tuple[str, ...]:
    if when := spot.follows("when_it_happened"):
        spot = spot._replace(start=spot.start - len(when[0]))
    clause = spot.before.rstrip("、").rpartition("、")[2]
    return event_before(spot) + _milestones(clause[-_CLAUSE:] + spot.words[:1])


def _event_after(spot: Spot) -> tuple[str, ...]:
    return event_after(spot) + _milestones(spot.after.lstrip("に、").partition("、")[0][:_CLAUSE])


def _dated(reading: Reading, topic: Topic, spot: Spot, event: tuple[str, ...], value: float) -> Statement:
    """Both the event and its context carry whose it is, as ``@name``."""
    whose = [f"@{name}".replace(" ", "") for name in [reading.actor(spot).name] if name]
    context = [_context(reading, spot), *(it for it in event if it in table("milestones")), *whose]
    context += ["死"] * spot.is_near("death_in_other_words")
    return Statement(topic, " ".join((*event, *whose)), f"{value:g}", spot, " ".join(context))


def _context(reading: Reading, spot: Spot) -> str:
    """The words of the sentence and of the next, which often says what happened then."""
    index = reading.people.index_of(spot.sentence)
    tokens = [*spot.preceding, *spot.following]
    for sentence in reading.analysis.sentences[index + 1 : index + 2]:
        if sentence.paragraph == spot.sentence.paragraph and not cue("has_its_own_time").search(
            sentence.text
        ):
            tokens += sentence.tokens[:WORDS_IN_REACH]
    return words_of(tokens)
