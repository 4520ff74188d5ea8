"""Traits that the bible leaves out, against the text that first gave them."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, name_of
from manuscripts.judges.checks.canon import Held, contradictions
from manuscripts.judges.checks.facts.traits import declared, fits, is_a_possible_age, may_be_anothers
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story
from manuscripts.judges.story.traits import TRAITS


def against_descriptions(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    characters = {it.name: it for it in case.bible.characters}

    def is_declared(said: Statement) -> bool:
        character = characters.get(said.subject)
        return bool(
            character and said.topic in TRAITS and declared(character, said.topic, case.episode.number)
        )

    def conflicts(said: Statement, held: Held) -> bool:
        if said.topic is Topic.AGE:
            return not is_a_possible_age(case, said, float(held.claim.value), since=held.episode)
        if fits(said.value, {held.claim.value}):
            return False
        if said.topic is Topic.SIDE and said.spot.is_near("as_well"):
            return False
        return said.sure or (said.subject in characters and not may_be_anothers(case, story.reading, said))

    statements = [said for said in story.about(*TRAITS, Topic.SIDE) if not is_declared(said)]
    for said, held in contradictions(case, statements, conflicts):
        yield alarms.at(
            said.spot, "trait-changed", held.reference, name=said.subject, topic=name_of(said.topic)
        )
