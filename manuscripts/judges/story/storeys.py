"""How many floors a building has, and which of them someone goes up to."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, meaning, scan
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.statements import Statement, Topic

STOREYS = "storeys"


def find_storeys(reading: Reading) -> Iterator[Statement]:
    """宿の三階 fixes nothing, but is too many for a 平屋."""
    for spot, found in find(reading.analysis, scan("floor")):
        is_the_total = not found["floor"] or bool(found["all"])
        building = _described(reading, spot) if is_the_total else _entered(spot)
        if building and (name := _name_of(reading, building)):
            value = f"{read_number(found['floor'] or '1') or 1:g}"
            whole = spot.reaching(building.start, building.end)
            yield Statement(Topic.NUMBER, name, value, whole, STOREYS, is_the_total, spot.is_near("moving"))


def _described(reading: Reading, spot: Spot) -> Spot | None:
    """Its sentence's topic, or the place just named, as before 平屋の小さな宿だ."""
    link = spot.precedes("said_of_it")
    head = noun_after(spot, link.end()) if link else None
    if not (head or spot).precedes("equated"):
        return head if head and head.words in reading.cast.places else None
    if topic := spot.follows("building_topic"):
        return noun_before(spot, len(topic[0]))
    for last in reading.people.leading_to(spot.sentence, 1) if not spot.follows("any_subject") else ():
        end = Spot(last, last.end, last.end)
        if link := end.follows("just_named"):
            return noun_before(end, len(link[0]))
    return None


def _entered(spot: Spot) -> Spot | None:
    link = spot.follows("going_in")
    return noun_before(spot, len(link[0])) if link else None


def _name_of(reading: Reading, building: Spot) -> str | None:
    """祖母の家 is the 家 of the story, where 村長の家 is another."""
    if building.words in reading.cast.places:
        return reading.cast.places[building.words]
    if not cue("has_floors").search(building.words) or building.follows("another"):
        return None
    owner = noun_before(building, 1) if building.before.endswith("の") else None
    if not owner or meaning("roles", owner.words):
        return building.words if owner or not building.follows("one_of_its_kind") else None
    return f"{owner.words}の{building.words}"
