"""A rule's ``never`` words, where they happen."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.phrases import find_deed
from manuscripts.judges.story.stance import happens
from manuscripts.judges.story.told import Story


def broken_rules(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for setting in case.bible.settings:
        for rule in setting.rules:
            for spot in (it for phrase in rule.never for it in find_deed(story.reading, phrase)):
                if happens(spot) and not spot.precedes("only_named"):
                    sure = spot.is_narrated and not story.reading.is_recalled(spot)
                    yield alarms.at(
                        spot, "rule-broken", cite(setting, rule.text), sure=sure, name=setting.name
                    )
