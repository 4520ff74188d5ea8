"""A founding that is dated by the calendar: 創業: 天保, 竣工: 大正12年."""

from collections.abc import Iterator

from manuscripts.judges.checks.facts.keys import Key, founds_another, whose
from manuscripts.judges.checks.facts.traits import Conflict
from manuscripts.judges.story.lexicon import cue, scan
from manuscripts.judges.story.numerals import quantities_in, years_of
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted

_FARTHEST_KEY = 12


def against_eras(reading: Reading, key: Key) -> Iterator[Conflict]:
    for spot, _ in find(reading.analysis, scan("era_or_year")) if key.aspect == "創立" else ():
        if not (said := _years(spot.words)) or not (linked := _linked(key, spot)) or not is_granted(linked):
            continue
        holders, sure = whose(reading, key, linked)
        declared = [_years(fact.value) for fact in holders]
        is_apart = all(it and (it.stop <= said.start or said.stop <= it.start) for it in declared)
        if declared and is_apart and not founds_another(linked, holders[0].entity):
            yield Conflict(linked, holders[0], sure)


def _years(text: str) -> range:
    """Empty where the text names no time of the calendar, as 三百年前 does not."""
    if not (found := cue("era_or_year").search(text)):
        return range(0)
    year, era = next((int(it.value) for it in quantities_in(found[0])), 0), cue("era").match(found[0])
    if year > years_of("平安").stop:
        return range(year, year + 1)
    return years_of(era[0]) if era else range(0)


def _linked(key: Key, spot: Spot) -> Spot | None:
    for named in key.pattern.finditer(spot.after[:_FARTHEST_KEY]):
        if cue("era_then_founded").fullmatch(spot.after, 0, named.start()):
            return spot._replace(end=spot.end + named.end())
    before = spot.before[-_FARTHEST_KEY:]
    for named in key.pattern.finditer(before):
        if cue("founded_then_era").fullmatch(before, named.end()):
            return spot._replace(start=spot.start - len(before) + named.start())
    return None
