"""Facts that are numbers: 橋: 3本, 建国: 300年前, 身長: 158cm."""

import re
from collections.abc import Iterator

from manuscripts.bible.entries import Entity
from manuscripts.judges.checks.facts.keys import Key, common_nouns_for, whose
from manuscripts.judges.checks.facts.traits import Conflict
from manuscripts.judges.story.lexicon import cue, scan, words
from manuscripts.judges.story.numerals import Quantity, quantities_in, read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after
from manuscripts.judges.story.stance import is_granted

_FARTHEST_KEY = 20
_TALLEST = 2.2
_FIRST_CALENDAR_YEAR = 1_000


def against_quantities(reading: Reading, key: Key) -> Iterator[Conflict]:
    declared = {fact.entity.name: quantities_in(cue("per_day").sub("", fact.value)) for fact in key.holders}
    kinds = {it._replace(value=0) for quantities in declared.values() for it in quantities}
    if not kinds or not (key.aspect == "身長" or key.pattern.search(reading.text)):
        return
    for spot, said in (*reading.quantities, *_bare_numbers(reading, key)):
        if not any(map(said.measures_as, kinds)) or not (linked := _linked(key, spot, said)):
            continue
        if linked == spot and key.aspect == "身長" and not reading.described(spot):
            continue
        holders, sure = whose(reading, key, linked)
        expected = [
            it
            for fact in holders
            for it in declared[fact.entity.name]
            if _compares(said, it, spot, fact.value)
        ]
        if (
            not expected
            or any(map(said.agrees_with, expected))
            or _is_a_part(key, spot, said, expected[0], is_named=sure)
        ):
            continue
        if key.aspect == "創立" and linked.end > spot.end and _founds_another(linked, holders[0].entity):
            continue
        is_past = key.aspect != "創立" and spot.follows("formerly_so")
        if is_granted(linked) and is_granted(spot) and not is_past:
            yield Conflict(linked, holders[0], sure)


def _bare_numbers(reading: Reading, key: Key) -> Iterator[tuple[Spot, Quantity]]:
    """As in 人口五千の町."""
    for spot, _ in find(reading.analysis, re.compile(re.escape(key.name))):
        if (found := spot.precedes("bare_number")) and (value := read_number(found["number"])):
            start, end = (spot.end + edge for edge in found.span("number"))
            yield Spot(spot.sentence, start, end), Quantity(value, "", rough=bool(found["about"]))
    for spot, found in find(reading.analysis, scan("number_of")):
        if key.pattern.match(reading.text, spot.end + 1) and (value := read_number(found[0])):
            yield spot, Quantity(value, "")


def _founds_another(spot: Spot, place: Entity) -> bool:
    """三年前にできた店 dates the shop, whichever town it is in."""
    link = spot.precedes("founded_thing")
    thing = noun_after(spot, link.end()) if link else None
    return bool(thing and not thing.words.endswith((place.name, *place.aliases, *common_nouns_for(place))))


def _compares(said: Quantity, declared: Quantity, spot: Spot, value: str) -> bool:
    """300年前 can be set against 創業二百年, but not against 1998年."""
    if said.unit == "年" and "前" not in value and declared.value >= _FIRST_CALENDAR_YEAR:
        return said.value >= _FIRST_CALENDAR_YEAR and not spot.precedes("ago")
    if said.unit == "年" and (said.value >= _FIRST_CALENDAR_YEAR) != (declared.value >= _FIRST_CALENDAR_YEAR):
        return bool(spot.precedes("ago"))
    return said.measures_as(declared) and bool(
        declared.unit or said.unit not in ("年", "月", "日", "時", "歳")
    )


def _linked(key: Key, spot: Spot, said: Quantity) -> Spot | None:
    """The number together with the key that it counts: 五本の橋, 橋は五本, 二百年前に築かれた."""
    before, after = spot.before[-_FARTHEST_KEY:], spot.after[:_FARTHEST_KEY]
    is_loose = said.unit not in {"", "人", *words("counters_of_things")}
    if key.aspect == "身長" and 1 <= said.value <= _TALLEST and spot.precedes("of_a_body"):
        return spot
    if said.unit == key.name and spot.precedes("in_all"):
        return spot
    for named in key.pattern.finditer(after):
        joins = cue("counts_loosely" if is_loose else "counts").fullmatch(after, 0, named.start())
        if joins and (is_loose or not cue("letter").match(after, named.end())):
            return spot._replace(end=spot.end + named.end())
    for named in reversed(list(key.pattern.finditer(before))):
        joins = cue("counted_loosely" if is_loose else "counted").fullmatch(before, named.end())
        if joins and not (spot.precedes("counts_another") and joins[0] and not is_loose):
            return spot._replace(start=spot.start - len(before) + named.start())
    return None


def _is_a_part(key: Key, spot: Spot, said: Quantity, whole: Quantity, *, is_named: bool) -> bool:
    """二本の橋が落ちた and 三階の窓 leave the total alone."""
    if spot.precedes("not_the_whole") or (said.value == 1 and not spot.precedes("only")):
        return True
    if said.value > whole.value:
        return False
    if said.unit == "階":
        return not (spot.precedes("storeys") or "最上階" in spot.around)
    if said.unit not in {"人", *words("counters_of_things")}:
        return False
    is_the_total = (
        spot.is_near("all_of_them") or spot.precedes("amounts_to") or (is_named and said.unit != "人")
    )
    has_the_total = any(whole.agrees_with(it) for it in quantities_in(spot.around) if it.unit == whole.unit)
    return (
        not is_the_total
        or has_the_total
        or bool(spot.follows("partitive") or cue("some_of_them").search(spot.after))
    )
