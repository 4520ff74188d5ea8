"""Places, things and rules against the bible and against what earlier episodes said of them."""

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, one_for_each_place
from manuscripts.judges.checks.facts import against_facts, standing_facts
from manuscripts.judges.checks.world.figures import against_figures
from manuscripts.judges.checks.world.nevers import against_nevers
from manuscripts.judges.checks.world.objects import against_objects
from manuscripts.judges.checks.world.places import against_places
from manuscripts.judges.checks.world.rules import broken_rules
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.told import read_story

RULES = (broken_rules, against_places, against_objects, against_figures, against_nevers)


def check(case: Case) -> list[Finding] | None:
    if not case.bible.settings and not case.earlier:
        return None
    story, alarms = read_story(case.episode, case.bible), Alarms("world")
    found = against_facts(case, story, standing_facts(case, case.bible.settings, phased=False), alarms)
    return one_for_each_place([*found, *(it for rule in RULES for it in rule(case, story, alarms))])
