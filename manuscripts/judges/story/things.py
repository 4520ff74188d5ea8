"""What the text says of places and objects."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted, is_supposed
from manuscripts.judges.story.statements import Statement, Topic


def find_things(reading: Reading) -> Iterator[Statement]:
    for finder in (_absences, _directions, _numbers, _looks, _motifs):
        for said in finder(reading):
            if not cue("no_thing").fullmatch(said.subject) and is_granted(said.spot):
                yield said


def _absences(reading: Reading) -> Iterator[Statement]:
    """この島に信号はない, with the 島 as its value."""
    for spot, _ in find(reading.analysis, cue("there_is_no")):
        thing, within = noun_before(spot), spot.follows("within")
        if not thing or not within or reading.is_recalled(spot) or spot.precedes("not_meant"):
            continue
        if not thing.follows("one_of_its_kind") and not spot.is_near("for_now") and not is_supposed(spot):
            yield Statement(
                Topic.ABSENCE, thing.words, within["place"], spot.reaching(thing.start, thing.end)
            )


def _directions(reading: Reading) -> Iterator[Statement]:
    """There may be an 東の橋 and a 西の橋, so only a name or 橋は東にある fixes a direction."""
    for spot, found in find(reading.analysis, cue("direction")):
        if not spot.opens_a_word:
            continue
        if (link := spot.precedes("lying_in")) and (place := noun_after(spot, link.end())):
            is_fixed = link[0] != "の" or is_a_name(reading, place)
        elif (link := spot.follows("placed")) and spot.precedes("lies"):
            place, is_fixed = noun_before(spot, len(link[0])), True
        else:
            continue
        if place and not cue("anywhere").fullmatch(place.words):
            whole = spot.reaching(place.start, place.end)
            yield Statement(Topic.DIRECTION, place.words, found["way"], whole, sure=is_fixed)


def is_a_name(reading: Reading, noun: Spot) -> bool:
    return noun.words in reading.cast.places or any(token.pos[1] == "固有名詞" for token in noun.tokens)


def _numbers(reading: Reading) -> Iterator[Statement]:
    """石段は百八段ある fixes a number; 百段の石段 can only contradict one."""
    for spot, quantity in reading.quantities:
        if quantity.unit in ("歳", "年", "月", "円", "回") or quantity.rough or spot.precedes("not_a_total"):
            continue
        if (link := spot.follows("numbered")) and spot.precedes("amounts_to"):
            thing, is_fixed = noun_before(spot, len(link[0])), True
            if quantity.unit in ("日", "分") and "まで" not in link[0]:
                continue
        elif spot.after[:1] == "の" and quantity.value > 1 and quantity.unit not in ("日", "分"):
            thing = noun_after(spot, 1)
            is_fixed = bool(thing and cue("fixed_by_its_number").fullmatch(quantity.unit + thing.words))
        else:
            continue
        if thing and not reading.is_recalled(spot) and not cue("passing_count").fullmatch(thing.words):
            whole = spot.reaching(thing.start, thing.end)
            changes = spot.is_near("recount")
            yield Statement(
                Topic.NUMBER, thing.words, f"{quantity.value:g}", whole, quantity.unit, is_fixed, changes
            )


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


def _motifs(reading: Reading) -> Iterator[Statement]:
    for form in forms("engraving"):
        for spot, found in find(reading.analysis, form):
            motif = found["motif"].strip("「」『』")
            if not cue("no_motif").fullmatch(motif):
                yield Statement(Topic.MOTIF, found["bearer"], motif, spot)


def find_losses(reading: Reading, things: list[str]) -> Iterator[Statement]:
    """Where one of some things is burnt, buried or thrown away, or is got back."""
    for name, changes in (("is_lost", False), ("is_regained", True)):
        for spot, _ in find(reading.analysis, cue(name)):
            if spot.is_narrated and reading.happens_now(spot):
                for thing in things:
                    if f"{thing}を" in spot.before or (
                        f"{thing}は" in spot.before and "を" not in spot.before[-8:]
                    ):
                        yield Statement(Topic.LOSS, thing, "" if changes else spot.words, spot, changes=True)
