"""People against the bible and against what earlier episodes said of them."""

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, one_for_each_place
from manuscripts.judges.checks.character.abilities import against_abilities
from manuscripts.judges.checks.character.descriptions import against_descriptions
from manuscripts.judges.checks.character.names import misspelt_names
from manuscripts.judges.checks.character.past import (
    against_bereavements,
    against_experiences,
    against_natures,
)
from manuscripts.judges.checks.character.pronouns import against_first_persons
from manuscripts.judges.checks.character.relations import against_relations, against_seniority
from manuscripts.judges.checks.facts import against_facts, standing_facts
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.told import read_story

RULES = (
    against_descriptions,
    against_relations,
    against_seniority,
    against_first_persons,
    against_abilities,
    against_natures,
    against_experiences,
    against_bereavements,
    misspelt_names,
)


def check(case: Case) -> list[Finding] | None:
    if not case.bible.characters and not case.earlier:
        return None
    story, alarms = read_story(case.episode, case.bible), Alarms("character")
    found = against_facts(case, story, standing_facts(case, case.bible.characters, phased=False), alarms)
    return one_for_each_place([*found, *(it for rule in RULES for it in rule(case, story, alarms))])
