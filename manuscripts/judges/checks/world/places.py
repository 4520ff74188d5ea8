"""Where a place lies, what it numbers and what it lacks."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, contradictions, established
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import any_of, cue, table, words
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_LATELY = 1_500
_LASTING = (Topic.DIRECTION, Topic.POSITION, Topic.QUALITY, Topic.NUMBER)


def against_places(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for said, held in contradictions(case, story.about(*_LASTING), _differs):
        yield alarms.at(said.spot, "setting-changed", held.reference, name=said.subject)
    lacking = {thing: held for (_, thing, _), held in established(case, Topic.ABSENCE).items()}
    kinds = table("kinds")
    lacking = {it: held for thing, held in lacking.items() for it in kinds.get(thing, "").split()} | lacking
    for spot, found in find(story.reading.analysis, re.compile(any_of(lacking))) if lacking else ():
        if _is_there(story, spot, lacking[found[0]].claim.value):
            yield alarms.at(
                _with_its_verb(spot), "said-not-to-exist", lacking[found[0]].reference, name=found[0]
            )


def _differs(said: Statement, held: Held) -> bool:
    if said.topic is Topic.DIRECTION:
        return not set(said.value) & set(held.claim.value)
    if said.topic is not Topic.NUMBER:
        return said.value != held.claim.value
    may_be_some = not said.sure and float(said.value) < float(held.claim.value)
    return said.value != held.claim.value and not may_be_some


def _is_there(story: Story, spot: Spot, place: str) -> bool:
    if not _names_one(spot) or not spot.precedes("is_met_with") or not story.reading.happens_now(spot):
        return False
    if not is_asserted(story.reading, spot):
        return False
    if spot.is_near("elsewhere") or spot.is_near("out_of_the_ordinary"):
        return False
    if place in spot.around:
        return True
    has_left = cue("elsewhere").search(story.reading.text, max(0, spot.start - _LATELY), spot.start)
    is_all_around = place in words("surroundings") and not has_left
    return is_all_around and spot.is_narrated and not spot.follows("one_of_its_kind")


def _names_one(spot: Spot) -> bool:
    """A 三毛猫 is a 猫, though a 海猫 is not."""
    last = spot.tokens[-1:]
    return any(it.end == spot.end and it.surface not in words("only_in_name") for it in last) and (
        spot.opens_a_word or last[0].pos[1] == "普通名詞"
    )


def _with_its_verb(spot: Spot) -> Spot:
    verb = next((token for token in spot.following[:4] if token.pos[0] == "動詞"), None)
    return spot.reaching(spot.start, verb.end if verb else spot.end)
