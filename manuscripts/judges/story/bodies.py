"""Scars, injuries and deaths."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import cue, meaning, scan, table
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, spot_at
from manuscripts.judges.story.stance import happens, is_granted
from manuscripts.judges.story.statements import Statement, Topic

HEALED = ""
_LEAD = 16
_MARKS = {"怪我": "disabling", "ほくろ": "mole", "痣": "birthmark", "傷": "scar"}


class Mark(NamedTuple):
    start: int
    end: int
    side: str
    part: str
    kind: str

    @property
    def name(self) -> str:
        return f"{self.part}の{self.kind}"


def marks_in(text: str) -> Iterator[Mark]:
    """左頬の傷 and 折れた右腕. 無事なほうの左腕 is an injury to the right."""
    for part in scan("side_of_the_body").finditer(text):
        if cue("in_hand").match(text, part.start()):
            continue
        after = cue("mark_after").match(text, part.end())
        if told := after or cue("mark_before").search(text, max(0, part.start() - _LEAD), part.start()):
            kind = next(kind for kind, signs in _MARKS.items() if cue(signs).match(text, told.start("mark")))
            start, end = min(part.start(), told.start()), max(part.end(), told.end())
            limb = meaning("body_parts", part["part"]) or ""
            is_on_a_limb = kind != "怪我" and limb in table("using_limb")
            yield Mark(start, end, part["side"], part["part"] if is_on_a_limb else limb, kind)
        elif sound := cue("sound_side").search(text, max(0, part.start() - _LEAD), part.start()):
            other = "右" if part["side"] == "左" else "左"
            yield Mark(sound.start(), part.end(), other, meaning("body_parts", part["part"]) or "", "怪我")


def find_marks(reading: Reading) -> Iterator[Statement]:
    yield from _unsided_injuries(reading)
    for mark in marks_in(reading.text):
        spot = spot_at(reading.analysis, mark.start, mark.end)
        if not spot or not is_granted(spot) or spot.precedes("not_so"):
            continue
        if (person := _bearer(reading, spot)).name:
            is_plain = person.sure or (spot.is_narrated and not reading.follows_a_look(spot))
            yield Statement(Topic.SIDE, person.name, mark.side, spot, mark.name, is_plain)
            if "包帯" in spot.words and (limb := meaning("body_parts", mark.part)):
                yield Statement(Topic.SIDE, person.name, mark.side, spot, f"{limb}の怪我", sure=False)
            if mark.kind == "怪我" and (not reading.is_recalled(spot) or spot.is_near("for_good")):
                yield Statement(Topic.INJURY, person.name, mark.side, spot, mark.part, changes=True)
    for spot, _ in find(reading.analysis, scan("on_crutches")):
        person = reading.described(spot) or reading.actor(spot)
        if person.name and person.sure and reading.happens_now(spot):
            yield Statement(Topic.INJURY, person.name, "片", spot, "脚", changes=True)
    for spot, _ in find(reading.analysis, scan("healing")):
        if (person := reading.owner(spot)).name and happens(spot) and not spot.precedes("yet_to_heal"):
            for limb in ("腕", "脚"):
                yield Statement(Topic.INJURY, person.name, HEALED, spot, limb, changes=True)


def _bearer(reading: Reading, mark: Spot) -> Person:
    """The 奈緒 of 折れた奈緒の腕 is inside the words."""
    people = reading.people_around(mark)
    inside = next((it for it in people if mark.start < it.start < mark.end and it.particle == "の"), None)
    return inside or reading.possessor(mark) or reading.described(mark) or reading.actor(mark)


def _unsided_injuries(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("limb_harmed")):
        if spot.follows("of_a_thing") or spot.precedes("not_so") or not reading.happens_now(spot):
            continue
        limb = meaning("body_parts", found["part"] or found["one"].removeprefix("利き")) or ""
        if (person := reading.possessor(spot) or reading.actor(spot)).name:
            yield Statement(Topic.INJURY, person.name, found["side"] or "片", spot, limb, changes=True)


def find_deaths(reading: Reading) -> Iterator[Statement]:
    for spot, _ in find(reading.analysis, scan("dies")):
        person = reading.actor(spot)
        is_told = spot.is_narrated and person.name not in ("", reading.cast.narrator)
        if not is_told or not person.sure or person.particle == "も" or not happens(spot):
            continue
        if not cue("other_subject").search(reading.text, person.end + 1, spot.start):
            yield Statement(Topic.DEATH, person.name, "死亡", spot)
    for spot, _ in find(reading.analysis, scan("the_late")):
        for person in reading.people_around(spot):
            if person.start == spot.end and person.name and person.particle != "の":
                yield Statement(Topic.DEATH, person.name, "死亡", spot.reaching(person.start, person.end))
