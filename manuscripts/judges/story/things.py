"""What the text says of places and objects."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning, scan, words
from manuscripts.judges.story.numerals import Quantity
from manuscripts.judges.story.opposites import poles
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted, is_supposed
from manuscripts.judges.story.statements import Statement, Topic


def find_things(reading: Reading) -> Iterator[Statement]:
    for finder in (_absences, _directions, _positions, _numbers, _looks):
        for said in finder(reading):
            if not cue("no_thing").fullmatch(said.subject) and is_granted(said.spot):
                yield said


def _absences(reading: Reading) -> Iterator[Statement]:
    """この島に信号はない, with the 島 as its value."""
    for spot, _ in find(reading.analysis, scan("there_is_no")):
        if reading.is_recalled(spot) or spot.precedes("not_meant") or spot.is_near("for_now"):
            continue
        things = list(_listed_before(spot))
        place = _within(reading, things[-1]) if things and not is_supposed(spot) else None
        for thing in things if place and not things[-1].follows("one_of_its_kind") else ():
            # A shop with no customers has some tomorrow, unlike an island with no doctor.
            if place and (place in words("surroundings") or not cue("person").match(thing.words)):
                yield Statement(Topic.ABSENCE, thing.words, place, spot.reaching(thing.start, thing.end))


def _listed_before(spot: Spot) -> Iterator[Spot]:
    """All of 犬も猫も、鼠一匹, the last first."""
    counted = spot.follows("not_a_one")
    thing = noun_before(spot, len(counted[0]) if counted else 0)
    while thing:
        yield thing
        link = thing.follows("nor")
        thing = noun_before(thing, len(link[0])) if link else None


def _within(reading: Reading, thing: Spot) -> str | None:
    """The kind of place that lacks it: the 町 of この町には and of 汐見町には."""
    if within := cue("within").search(thing.before + thing.words):
        return within["place"]
    for spot, name in reading.places.beside(thing, REACH):
        if cue("in_it").fullmatch(reading.text, spot.end, thing.start) and spot.end < thing.start:
            kind = cue("kind_of_place").search(name)
            return kind[0] if kind else spot.words
    return None


def _positions(reading: Reading) -> Iterator[Statement]:
    for spot, scale, pole in poles(reading, "positions"):
        for place, is_fixed in _placed_by(reading, spot) if not reading.is_recalled(spot) else ():
            if not cue("anywhere").fullmatch(place.words) and not spot.follows("another"):
                whole, moved = spot.reaching(place.start, place.end), spot.is_near("moving")
                yield Statement(Topic.POSITION, place.words, pole, whole, scale, is_fixed, moved)


def _directions(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("direction")):
        for place, is_fixed in _placed_by(reading, spot) if spot.opens_a_word else ():
            if not cue("anywhere").fullmatch(place.words):
                name, whole = place.words.removeprefix("旧"), spot.reaching(place.start, place.end)
                yield Statement(Topic.DIRECTION, name, found["way"], whole, sure=is_fixed)


def _placed_by(reading: Reading, way: Spot) -> Iterator[tuple[Spot, bool]]:
    """There may be an 東の橋 and a 西の橋, so only a name or 橋は東にある fixes a direction."""
    if link := way.precedes("there_stands"):
        yield Spot(way.sentence, way.end + link.start("place"), way.end + link.end("place")), True
    elif (
        (link := way.follows("placed")) and way.precedes("lies") and not way.precedes("lies_before_its_noun")
    ):
        yield from ((place, True) for place in [noun_before(way, len(link[0]))] if place)
    elif (link := way.precedes("lying_in")) and (place := noun_after(way, link.end())):
        is_fixed = link[0] != "の" or is_a_name(reading, place)
        yield place, is_fixed
        if is_fixed and place.after[:1] == "の" and (head := noun_after(place, 1)):
            yield head, False


def is_a_name(reading: Reading, noun: Spot) -> bool:
    return noun.words in reading.cast.places or any(token.pos[1] == "固有名詞" for token in noun.tokens)


def _numbers(reading: Reading) -> Iterator[Statement]:
    for spot, quantity in reading.quantities:
        if quantity.unit in words("units_that_move") or quantity.rough or spot.precedes("not_a_total"):
            continue
        thing, is_fixed = _counted_by(spot, quantity)
        if thing and not reading.is_recalled(spot) and not cue("passing_count").fullmatch(thing.words):
            whole, value = spot.reaching(thing.start, thing.end), f"{quantity.value:g}"
            changes = spot.is_near("recount")
            yield Statement(Topic.NUMBER, thing.words, value, whole, quantity.unit, is_fixed, changes)


def _counted_by(spot: Spot, quantity: Quantity) -> tuple[Spot | None, bool]:
    """石段は百八段ある fixes a number; 五軒の店 can only contradict one."""
    is_a_journey = quantity.unit in ("日", "分")
    if is_a_journey and not spot.is_near("travelling"):
        return None, False
    if (link := spot.follows("journey_to" if is_a_journey else "numbered")) and spot.precedes("amounts_to"):
        is_fixed = quantity.unit != "時" or bool(spot.follows("timetabled"))
        return noun_before(spot, len(link[0])), is_fixed
    if spot.after[:1] != "の" or is_a_journey or (quantity.value <= 1 and quantity.unit != "階"):
        return None, False
    thing = noun_after(spot, 1)
    return thing, bool(thing and cue("fixed_by_its_number").fullmatch(quantity.unit + thing.words))


def _looks(reading: Reading) -> Iterator[Statement]:
    """The ``detail`` is the owner, where one is named."""
    for topic, lexicon, form in zip(
        (Topic.COLOUR, Topic.MATERIAL), ("colours", "materials"), forms("looks"), strict=True
    ):
        for spot, found in find(reading.analysis, form):
            thing = noun_after(spot)
            if thing and spot.opens_a_word and not cue("changes_colour").search(thing.words):
                owner = reading.possessor(spot)
                look = meaning(lexicon, found["look"]) or ""
                yield Statement(
                    topic,
                    thing.words,
                    look,
                    spot.reaching(thing.start, thing.end),
                    owner.name if owner else "",
                )
