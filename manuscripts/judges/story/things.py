"""What the text says of places and objects."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning, scan
from manuscripts.judges.story.opposites import poles
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic


def find_things(reading: Reading) -> Iterator[Statement]:
    for finder in (_directions, _positions, _looks):
        for said in finder(reading):
            if not cue("no_thing").fullmatch(said.subject) and is_granted(said.spot):
                yield said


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
    elif way.words.endswith("隣") and (link := way.precedes("next_door_is")):
        yield from ((it, True) for it in [noun_after(way, link.end())] if it and it.precedes("equated"))
    elif (
        (link := way.follows("placed")) and way.precedes("lies") and not way.precedes("lies_before_its_noun")
    ):
        yield from ((place, True) for place in [noun_before(way, len(link[0]))] if place)
    elif (link := way.precedes("lying_in")) and (place := noun_after(way, link.end())):
        is_fixed = (
            link[0][0] != "の" or len(link[0]) > 2 or way.words[-1] == "隣" or is_a_name(reading, place)
        )
        yield place, is_fixed
        if is_fixed and place.after[:1] == "の" and (head := noun_after(place, 1)):
            yield head, False


def is_a_name(reading: Reading, noun: Spot) -> bool:
    return noun.words in reading.cast.places or any(token.pos[1] == "固有名詞" for token in noun.tokens)


def _looks(reading: Reading) -> Iterator[Statement]:
    """The ``detail`` is the owner, where one is named."""
    for topic, lexicon, form in zip(
        (Topic.COLOUR, Topic.MATERIAL), ("colours", "materials"), forms("looks"), strict=True
    ):
        for spot, found in find(reading.analysis, form):
            thing = _looking_so(spot)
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


def _looking_so(look: Spot) -> Spot | None:
    """The 灯台 of 白い灯台, 白くて高い灯台 and 灯台は白い."""
    if link := look.precedes("then_its_noun"):
        return noun_after(look, link.end())
    link = look.follows("is_its_look")
    return noun_before(look, len(link[0])) if link and look.precedes("ends_a_look") else None
