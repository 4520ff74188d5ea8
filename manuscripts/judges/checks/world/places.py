"""Where a place lies, what it numbers and what it lacks."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, contradictions, established
from manuscripts.judges.checks.digest import Claim
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.abilities import members_of
from manuscripts.judges.story.absences import ALL_AROUND
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.counts import OFTEN
from manuscripts.judges.story.lexicon import any_of, cue, words
from manuscripts.judges.story.spots import REACH, Spot, find, names_one
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_LATELY, _STILL_THERE = 1_500, 4
_LASTING = (Topic.DIRECTION, Topic.POSITION, Topic.QUALITY, Topic.NUMBER)


def against_places(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for said, held in contradictions(case, story.about(*_LASTING), _differs):
        yield alarms.at(said.spot, "setting-changed", held.reference, name=said.subject)
    lacking = {thing: held for (_, thing, _), held in established(case, Topic.ABSENCE).items()}
    lacking = {it: lacking[thing] for it, thing in members_of(lacking).items()} | lacking
    for spot, found in find(story.reading.analysis, re.compile(any_of(lacking))) if lacking else ():
        if _is_there(story, spot, lacking[found[0]].claim):
            yield alarms.at(
                _with_its_verb(spot), "said-not-to-exist", lacking[found[0]].reference, name=found[0]
            )


def _differs(said: Statement, held: Held) -> bool:
    if said.topic is Topic.DIRECTION:
        return not set(said.value) & set(held.claim.value)
    if said.topic is not Topic.NUMBER:
        return said.value != held.claim.value
    if said.detail == OFTEN and not said.sure:
        return float(said.value) > float(held.claim.value)
    may_be_some = said.detail != "階" and not said.sure and float(said.value) < float(held.claim.value)
    return said.value != held.claim.value and not may_be_some


def _is_there(story: Story, spot: Spot, lack: Claim) -> bool:
    if not names_one(spot) or not spot.precedes("is_met_with") or not story.reading.happens_now(spot):
        return False
    if not is_asserted(story.reading, spot) and not is_asserted(story.reading, _with_its_verb(spot)):
        return False
    if spot.is_near("elsewhere") or spot.is_near("out_of_the_ordinary"):
        return False
    reading = story.reading
    if lack.value in spot.around or any(it.name == lack.value for it in reading.places.beside(spot, REACH)):
        return True
    if not spot.is_narrated or spot.follows("of_a_place") or spot.follows("another"):
        return False
    if lack.detail != ALL_AROUND:
        return any(lack.value in it.text for it in reading.people.leading_to(spot.sentence, _STILL_THERE))
    if cue("elsewhere").search(reading.text, max(0, spot.start - _LATELY), spot.start):
        return False
    named = reading.places.between(spot.start - _LATELY // 5, spot.start)[-1:]
    is_wide = lack.value not in reading.cast.places or lack.value.endswith(tuple(words("surroundings")))
    return is_wide or all(it.name == lack.value for it in named)


def _with_its_verb(spot: Spot) -> Spot:
    verb = next((token for token in spot.following[:4] if token.pos[0] == "動詞"), None)
    return spot.reaching(spot.start, verb.end if verb else spot.end)
