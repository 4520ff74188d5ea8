"""A rule's ``never`` words, where they happen."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite, unless_in_doubt
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.phrases import find_deed
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.told import Story


def broken_rules(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for setting in case.bible.settings:
        for rule in setting.rules:
            for spot in (it for phrase in rule.never for it in find_deed(story.reading, phrase)):
                if cue("of_people").match(rule.text) and spot.follows("a_creature"):
                    continue
                if story.reading.happens_now(spot) and not _is_only_named(story.reading, spot):
                    reference = cite(setting, rule.text)
                    found = alarms.at(
                        spot, "rule-broken", reference, sure=spot.is_narrated, name=setting.name
                    )
                    yield unless_in_doubt(found, is_shown=is_asserted(story.reading, spot))


def _is_only_named(reading: Reading, spot: Spot) -> bool:
    """As in 無詠唱というものがある, or 無詠唱。そんなものはない。"""
    is_taken_back = cue("denied_next").match(reading.text, spot.sentence.end)
    is_a_verb = any(token.pos[0] == "動詞" and token.end > spot.end for token in spot.tokens[-1:])
    return bool((spot.precedes("only_named") and not is_a_verb) or is_taken_back)
