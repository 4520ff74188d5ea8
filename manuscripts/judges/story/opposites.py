"""Lasting qualities of the bible's people and places, each of which rules out its opposite."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

_NAME_REACH = 30


def poles(reading: Reading, name: str) -> Iterator[tuple[Spot, str, str]]:
    """Each word of a table whose headings read ``scale/pole``, with the two."""
    for heading, signs in table(name).items():
        scale, _, pole = heading.partition("/")
        yield from ((spot, scale, pole) for spot, _ in find(reading.analysis, expand(signs)))


def find_qualities(reading: Reading) -> Iterator[Statement]:
    for name, topic in (("opposites_of_people", Topic.NATURE), ("opposites_of_places", Topic.QUALITY)):
        for spot, scale, pole in poles(reading, name):
            if not spot.opens_a_word or reading.is_recalled(spot) or not is_granted(spot):
                continue
            if bearer := _bearer(reading, spot, topic):
                changes = bool(spot.precedes("turning_so"))
                yield Statement(topic, bearer[0], pole, spot.reaching(*bearer[1:]), scale, changes=changes)


def _bearer(reading: Reading, spot: Spot, topic: Topic) -> tuple[str, int, int] | None:
    """Named right beside it, as in 小柄な奈緒 and 奈緒は小柄だ."""
    if topic is Topic.NATURE:
        named = [(it.name, it.start, it.end) for it in reading.people_around(spot) if it.sure]
    else:
        named = [(name, it.start, it.end) for it, name in reading.places.beside(spot, _NAME_REACH)]
    for name, start, end in named:
        qualifies = cue("attributive").fullmatch(reading.text, spot.end, start) and spot.end <= start
        is_its_topic = end <= spot.start and cue("predicative").fullmatch(reading.text, end, spot.start)
        if name and qualifies and not reading.text.startswith("の", end):
            return name, start, end
        if name and is_its_topic and (spot.precedes("is_so") or spot.precedes("turning_so")):
            return name, start, end
    return None
