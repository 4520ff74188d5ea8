"""What holds for only some episodes: who is dead or away, what they can do, and what still stands."""

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, one_for_each_place
from manuscripts.judges.checks.facts import against_facts, standing_facts
from manuscripts.judges.checks.phase.absence import acting_while_gone
from manuscripts.judges.checks.phase.limits import (
    beyond_limits,
    denied_standings,
    undone_rites,
    using_injured_limbs,
    using_lost_things,
)
from manuscripts.judges.checks.phase.ruins import ruins_in_use
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import read_story

_STATES = (Topic.DEATH, Topic.INJURY, Topic.LOSS, Topic.RITE)
RULES = (
    acting_while_gone,
    beyond_limits,
    denied_standings,
    using_injured_limbs,
    using_lost_things,
    undone_rites,
    ruins_in_use,
)


def check(case: Case) -> list[Finding] | None:
    entities = (*case.bible.characters, *case.bible.settings)
    told = (claim for it in case.earlier for claim in it.claims if claim.topic in _STATES)
    if case.episode.flashback or not (any(it.phases for it in entities) or any(told)):
        return None
    story, alarms = read_story(case.episode, case.bible), Alarms("phase")
    found = against_facts(case, story, standing_facts(case, entities, phased=True), alarms)
    return one_for_each_place([*found, *(it for rule in RULES for it in rule(case, story, alarms))])
