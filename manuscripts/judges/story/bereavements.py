"""Parents, grandparents and spouses who are said to be dead, and those who are spoken of as living."""

from collections.abc import Iterator

from manuscripts.judges.story.acts import find_act
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue, meaning, scan
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import happens, is_denied, is_supposed
from manuscripts.judges.story.statements import Statement, Topic

DEAD, ALIVE = "dead", "alive"


def find_bereavements(reading: Reading) -> Iterator[Statement]:
    """The ``detail`` is the role. Kin whom the bible names are left to their phases."""
    for kin, _ in find(reading.analysis, scan("close_kin")):
        if not kin.is_whole or kin.follows("not_that_kin"):
            continue
        if reading.people.mentions.between(kin.start, kin.end) or is_supposed(kin):
            continue
        value, spot = (DEAD, dead) if (dead := _death(kin)) else (ALIVE, _life(reading, kin))
        if not spot or not (name := _whose(reading, kin)):
            continue
        for role in (meaning("close_kin", kin.words) or "").split():
            if not reading.cast.kin_of(name, role):
                yield Statement(Topic.KIN, name, value, spot, role)


def _death(kin: Spot) -> Spot | None:
    if kin.follows("late_kin") or kin.precedes("kin_is_mourned"):
        return kin
    if not (told := kin.precedes("kin_is_dead")):
        return None
    verb = Spot(kin.sentence, kin.end + told.end() - 1, kin.end + told.end())
    is_so = told[0].endswith("いない") or (happens(verb) and not verb.precedes("only_thought_so"))
    return kin._replace(end=verb.end) if is_so else None


def _life(reading: Reading, kin: Spot) -> Spot | None:
    if reading.is_recalled(kin) or kin.is_near("in_spirit"):
        return None
    if living := kin.follows("living_kin"):
        return kin._replace(start=kin.start - len(living[0]))
    if told := kin.precedes("kin_is_alive"):
        whole = kin._replace(end=kin.end + told.end())
        return None if is_denied(whole) or whole.precedes("long_ago") else whole
    subject = kin.precedes("kin_as_subject")
    if not subject or not kin.is_narrated or kin.is_near("in_absence") or kin.words.endswith("親"):
        return None
    end = kin.end + subject.end() - 1
    deed = find_act(reading, Person(kin.start, end, "", "が"), kin._replace(end=end))
    return deed if deed and is_asserted(reading, deed) else None


def _whose(reading: Reading, kin: Spot) -> str:
    owner = reading.possessor(kin)
    is_placed = kin.follows("where_kin_live") or any(it.pos[2] == "地名" for it in kin.preceding[-2:-1])
    if owner and not is_placed:
        return owner.name
    if name := _topic(reading, reading.people_around(kin)):
        return name
    if not kin.is_narrated:
        return reading.speakers.of(kin.sentence).name
    before = reading.people.leading_to(kin.sentence, 2)
    own = (it for it in before if it.paragraph == kin.sentence.paragraph and it.utterance is None)
    topics = (_topic(reading, reading.people.last_in(it)) for it in own)
    return next(filter(None, topics), reading.people.viewpoint)


def _topic(reading: Reading, people: list[Person]) -> str:
    topics = (it for it in people if it.particle == "は")
    return next((it.name for it in topics if not cue("close_kin").match(reading.text, it.start)), "")
