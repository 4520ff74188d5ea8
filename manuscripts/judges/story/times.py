"""When the text says that things happened, or are to happen. A statement's subject is the event's words."""

from collections.abc import Iterator

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.days import Days, day_number, in_days
from manuscripts.judges.story.event_words import event_after, event_before, words_of
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import WORDS_IN_REACH, Spot
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic


def find_times(days: Days, date: StoryDate | None) -> Iterator[Statement]:
    yield from _years_ago(days.reading)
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


def _years_ago(reading: Reading) -> Iterator[Statement]:
    for spot, quantity in reading.quantities:
        if quantity.unit != "年" or quantity.rough:
            continue
        link = spot.follows("counted_from")
        if link and link[0] != "の" and spot.precedes("elapsed") and not spot.precedes("later"):
            event = event_before(spot._replace(start=spot.start - len(link[0])))
        elif (ago := spot.precedes("ago")) and not spot.follows("before_another"):
            spot = spot._replace(end=spot.end + ago.end())
            event = (not spot.precedes("predicates") and event_after(spot)) or event_before(spot)
        else:
            continue
        if is_granted(spot):
            years = f"{quantity.value:g}"
            context = _context(reading, spot) + " 死" * spot.is_near("death_in_other_words")
            yield Statement(Topic.YEARS_AGO, " ".join(event), years, spot, context)


def _context(reading: Reading, spot: Spot) -> str:
    """The words of the sentence and of the next, which often says what happened then."""
    index = reading.people.index_of(spot.sentence)
    tokens = [*spot.preceding, *spot.following]
    for sentence in reading.analysis.sentences[index + 1 : index + 2]:
        tokens += sentence.tokens[:WORDS_IN_REACH] if sentence.paragraph == spot.sentence.paragraph else []
    return words_of(tokens)
