"""Numbers whose unit the lexicon does not know, or that have none."""

import re
from collections.abc import Iterator

from manuscripts.judges.checks.facts.keys import Key
from manuscripts.judges.story.lexicon import cue, forms, scan, table, words
from manuscripts.judges.story.numerals import Quantity, quantities_in, read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find


def declared_in(key: Key, value: str) -> list[Quantity]:
    if key.aspect == "階数" and cue("one_storey").search(value):
        return [Quantity(1, "階")]
    own = cue("own_unit").fullmatch(value)
    is_known = not own or forms("quantity")[0].fullmatch(value) or cue("qualified_unit").search(own["unit"])
    if own and not is_known and (number := read_number(own["number"])):
        return [Quantity(number, own["unit"])]
    return quantities_in(cue("per_day").sub("", value))


def in_own_units(reading: Reading, kinds: set[Quantity]) -> Iterator[tuple[Spot, Quantity]]:
    """A unit that only the bible knows: 部数: 2800部."""
    units = {it.unit for it in kinds} - {"", *table("units"), *words("counters_of_things")}
    for spot, found in find(reading.analysis, cue("own_unit")) if units else ():
        if found["unit"] in units and (value := read_number(found["number"])):
            yield spot, Quantity(value, found["unit"], bool(spot.follows("about") or spot.precedes("or_so")))


def bare_numbers(reading: Reading, key: Key) -> Iterator[tuple[Spot, Quantity]]:
    """As in 人口五千の町."""
    for spot, _ in find(reading.analysis, re.compile(re.escape(key.name))):
        if (found := spot.precedes("bare_number")) and (value := read_number(found["number"])):
            start, end = (spot.end + edge for edge in found.span("number"))
            yield Spot(spot.sentence, start, end), Quantity(value, "", rough=bool(found["about"]))
    for spot, _ in find(reading.analysis, scan("one_storey")) if key.aspect == "階数" else ():
        yield spot, Quantity(1, "階")
    for spot, found in find(reading.analysis, scan("number_of")):
        link, value = spot.precedes("so_many_of"), read_number(found[0])
        if link and value and key.pattern.match(reading.text, spot.end + link.end()):
            yield spot, Quantity(value, "")
