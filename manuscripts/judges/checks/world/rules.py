"""A rule's ``never`` words, where they happen."""

from collections.abc import Iterator

from manuscripts.bible.entries import Setting
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite, unless_in_doubt
from manuscripts.judges.checks.world.bans import implied_breaches, is_outside
from manuscripts.judges.checks.world.echoes import echoes
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.phrases import find_deed
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot
from manuscripts.judges.story.told import Story


def broken_rules(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for setting in case.bible.settings:
        for rule in setting.rules:
            listed = [it for phrase in rule.never for it in _listed(story.reading, setting, phrase)]
            guessed = (*implied_breaches(story.reading, setting, rule), *echoes(story.reading, setting, rule))
            for spot in (*listed, *guessed):
                if cue("of_people").match(rule.text) and spot.follows("a_creature"):
                    continue
                if is_outside(story.reading, spot, setting):
                    continue
                if story.reading.happens_now(spot) and not _is_only_named(story.reading, spot):
                    reference = cite(setting, rule.text)
                    sure = spot.is_narrated and spot in listed
                    found = alarms.at(spot, "rule-broken", reference, sure=sure, name=setting.name)
                    yield unless_in_doubt(found, is_shown=_is_shown(story.reading, spot))


def _listed(reading: Reading, setting: Setting, phrase: str) -> Iterator[Spot]:
    """Everyone talks, so a ghost's 喋る counts only where the ghost has just been named."""
    for spot in find_deed(reading, phrase):
        lately = reading.places.between(spot.start - REACH, spot.start)
        if not cue("everyday_deed").fullmatch(phrase) or any(it.name == setting.name for it in lately):
            yield spot


def _is_shown(reading: Reading, spot: Spot) -> bool:
    """呪文も唱えず、 is as true as what is then done."""
    if spot.precedes("only_quoted"):
        return False
    leads_on = cue("without").search(spot.words) or spot.precedes("made_into")
    verbs = [it for it in spot.following if it.pos[0] == "動詞"] if leads_on else []
    is_done = any(is_asserted(reading, it) for it in (spot, *(spot._replace(end=v.end) for v in verbs[:2])))
    return is_done or (spot.is_narrated and bool(spot.precedes("done_on_the_way")))


def _is_only_named(reading: Reading, spot: Spot) -> bool:
    """As in 無詠唱というものがある, or 無詠唱。そんなものはない。"""
    is_taken_back = cue("denied_next").match(reading.text, spot.sentence.end)
    is_a_verb = any(token.pos[0] == "動詞" and token.end > spot.end for token in spot.tokens[-1:])
    return bool((spot.precedes("only_named") and not is_a_verb) or is_taken_back)
