"""How many of a thing there are, how far off it is, and how often it comes."""

import re
from collections.abc import Container, Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning, words
from manuscripts.judges.story.numerals import Quantity, read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.storeys import find_storeys

OFTEN = "a year"
"""The unit of how often."""
_A_CROWD = 100


def find_numbers(reading: Reading) -> Iterator[Statement]:
    for said in (*_counts(reading), *_frequencies(reading), *find_storeys(reading)):
        is_passing = any(cue(it).fullmatch(said.subject) for it in ("no_thing", "passing_count"))
        if not is_passing and not reading.is_recalled(said.spot) and is_granted(said.spot):
            yield said


def _counts(reading: Reading) -> Iterator[Statement]:
    for spot, quantity in reading.quantities:
        if quantity.unit in words("units_that_move") or quantity.rough or spot.precedes("not_a_total"):
            continue
        thing, is_fixed = _counted_by(spot, quantity, reading.cast.places)
        if thing:
            whole, value = spot.reaching(thing.start, thing.end), f"{quantity.value:g}"
            unit = "つ" if quantity.unit in words("counters_of_things") else quantity.unit
            if quantity.unit in words("small_change") and not spot.is_near("no_more"):
                is_fixed = False
            yield Statement(Topic.NUMBER, thing.words, value, whole, unit, is_fixed, spot.is_near("recount"))


def _counted_by(spot: Spot, quantity: Quantity, places: Container[str]) -> tuple[Spot | None, bool]:
    """石段は百八段ある fixes a number; 五軒の店 can only contradict one."""
    is_a_journey = quantity.unit in ("日", "分")
    if is_a_journey and not spot.is_near("travelling"):
        return None, False
    link = spot.follows("journey_to" if is_a_journey else "numbered")
    is_listed = quantity.unit == "階" and spot.after[:1] == "、"
    if link and (is_listed or spot.precedes("amounts_to") or spot.precedes("comes_to_so_many")):
        is_fixed = quantity.unit != "時" or bool(spot.follows("timetabled"))
        return _with_its_kind(noun_before(spot, len(link[0]))), is_fixed
    link = spot.precedes("so_many_of")
    if not link or is_a_journey or (quantity.value <= 1 and quantity.unit != "階"):
        return None, False
    thing = noun_after(spot, link.end())
    if (
        thing
        and thing.after[:1] == "の"
        and (head := noun_after(thing, 1))
        and head.words in words("bare_kinds")
    ):
        thing = thing._replace(end=head.end)
    elif thing and link[0] != "の" and thing.after[:1] == "の" and thing.words in places:
        thing = noun_after(thing, 1)
    if thing and quantity.unit == "人" and cue("everyone_there").fullmatch(thing.words):
        return thing, (thing.after[:1] == "は" and quantity.value >= _A_CROWD) or bool(
            spot.follows("in_total")
        )
    return thing, bool(thing and cue("fixed_by_its_number").fullmatch(quantity.unit + thing.words))


def _with_its_kind(noun: Spot | None) -> Spot | None:
    """柿の木, since 木 alone is any tree."""
    if noun and noun.words in words("bare_kinds") and noun.before.endswith("の"):
        return noun._replace(start=kind.start) if (kind := noun_before(noun, 1)) else noun
    return noun


def _frequencies(reading: Reading) -> Iterator[Statement]:
    """Only of what runs to a timetable, since people do as they please."""
    for spot, found in find(reading.analysis, forms("how_often")[0]):
        thing = what_comes_round(spot)
        if thing and cue("scheduled").search(thing.words):
            value, whole = f"{times_a_year(found):g}", spot.reaching(thing.start, thing.end)
            # 毎日 says that it comes every day, but not how many times.
            yield Statement(
                Topic.NUMBER, thing.words, value, whole, OFTEN, not found["every"], spot.is_near("recount")
            )


def times_a_year(found: re.Match[str]) -> float:
    times = read_number(found["times"] or "1") or 1
    period = float(meaning("periods", found["every"] or found["period"]) or 1)
    return round(times * 364 / period / (read_number(found["span"] or "1") or 1), 2)


def what_comes_round(rate: Spot) -> Spot | None:
    if link := rate.follows("comes_round"):
        return noun_before(rate, len(link[0]))
    link = rate.precedes("coming_round")
    return noun_after(rate, link.end()) if link else None
