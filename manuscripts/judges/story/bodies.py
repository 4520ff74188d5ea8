"""Scars, injuries and deaths."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import find
from manuscripts.judges.story.stance import happens, is_granted
from manuscripts.judges.story.statements import Statement, Topic

HEALED = ""
_MARKS = {"怪我": "disabling", "ほくろ": "mole", "痣": "birthmark", "傷": "scar"}


def marks_in(text: str) -> dict[str, str]:
    """The side of each mark that a bible's fact gives: 左頬の傷 has its 頬の傷 on the 左."""
    found = (it for form in forms("marked_side") for it in form.finditer(text))
    return {_mark(it["part"], it["mark"]): it["side"] for it in found}


def _mark(part: str, mark: str) -> str:
    kind = next(kind for kind, signs in _MARKS.items() if cue(signs).match(mark))
    return f"{meaning('body_parts', part)}の{kind}"


def find_marks(reading: Reading) -> Iterator[Statement]:
    for form in forms("marked_side"):
        for spot, found in find(reading.analysis, form):
            person = reading.possessor(spot) or reading.described(spot) or reading.actor(spot)
            mark = _mark(found["part"], found["mark"])
            if not person.name or not is_granted(spot) or spot.precedes("not_so"):
                continue
            yield Statement(Topic.SIDE, person.name, found["side"], spot, mark, person.sure)
            if mark.endswith("怪我") and not reading.is_recalled(spot):
                limb = meaning("body_parts", found["part"]) or ""
                yield Statement(Topic.INJURY, person.name, found["side"], spot, limb, changes=True)
    for spot, _ in find(reading.analysis, cue("on_crutches")):
        person = reading.described(spot) or reading.actor(spot)
        if person.name and person.sure and reading.happens_now(spot):
            yield Statement(Topic.INJURY, person.name, "片", spot, "脚", changes=True)
    for spot, _ in find(reading.analysis, cue("healing")):
        if (person := reading.owner(spot)).name and happens(spot):
            for limb in ("腕", "脚"):
                yield Statement(Topic.INJURY, person.name, HEALED, spot, limb, changes=True)


def find_deaths(reading: Reading) -> Iterator[Statement]:
    for spot, _ in find(reading.analysis, cue("dies")):
        person = reading.actor(spot)
        is_told = spot.is_narrated and person.name not in ("", reading.cast.narrator)
        if is_told and person.sure and person.particle != "も" and happens(spot):
            if not cue("other_subject").search(reading.text[person.end + 1 : spot.start]):
                yield Statement(Topic.DEATH, person.name, "死亡", spot)
    for spot, _ in find(reading.analysis, cue("the_late")):
        for person in reading.people_around(spot):
            if person.start == spot.end and person.name and person.particle != "の":
                yield Statement(Topic.DEATH, person.name, "死亡", spot.reaching(person.start, person.end))
