"""A feature whose owner the prose leaves open, and which the bible gives to nobody at all."""

from collections.abc import Iterator

from manuscripts.bible.entries import Character
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.canon import claims_before
from manuscripts.judges.checks.facts.traits import Conflict, declared, fits, is_on_the_other_side, topics_of
from manuscripts.judges.story.bodies import marks_in
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import spot_at
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story
from manuscripts.judges.story.traits import values_of

_LOOKS = (Topic.EYES, Topic.HAIR)


def against_strays(case: Case, story: Story, facts: list[Fact]) -> Iterator[Conflict]:
    reading, facts = story.reading, [it for it in facts if isinstance(it.entity, Character)]
    for said in story.about(*_LOOKS) if not case.episode.flashback else ():
        holders = {
            it.entity.name: it
            for it in facts
            if said.topic in topics_of(it.key) and values_of(said.topic, it.value)
        }
        holders.pop(reading.cast.narrator, None)
        if said.sure or said.changes or not said.spot.is_narrated or _suits_someone(case, story, said):
            continue
        if said.subject not in (*holders, "", reading.cast.narrator) or reading.company.has_strangers(
            said.spot, back=2
        ):
            continue
        if (
            name := said.subject
            if said.subject in holders
            else reading.company.nearest(said.spot, holders.keys())
        ):
            yield Conflict(said.spot, holders[name], sure=False)
    yield from _marks(reading, facts)


def _suits_someone(case: Case, story: Story, said: Statement) -> bool:
    known = {it for one in case.bible.characters for it in declared(one, said.topic, case.episode.number)}
    known |= {it.claim.value for it in claims_before(case, said.topic)}
    known |= {it.value for it in story.about(said.topic) if it.sure}
    return fits(said.value, known)


def _marks(reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    for mark in marks_in(reading.text) if facts else ():
        spot = spot_at(reading.analysis, mark.start, mark.end)
        if not spot or not spot.is_narrated or reading.possessor(spot) or reading.actor(spot).sure:
            continue
        holders = {it.entity.name: it for it in facts if is_on_the_other_side(mark, it)}
        if mark.kind != "怪我" and (
            name := min(reading.company.present(spot, 4) & holders.keys(), default="")
        ):
            yield Conflict(spot, holders[name], sure=False)
