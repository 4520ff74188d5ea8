"""What someone cannot do yet, or any more."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, unless_in_doubt
from manuscripts.judges.checks.canon import claims_before, established
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.abilities import doer, is_performed
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.days import day_number
from manuscripts.judges.story.lexicon import cue, expand, table, words
from manuscripts.judges.story.limits import exercises_of
from manuscripts.judges.story.losses import uses_of_lost
from manuscripts.judges.story.rites import OVER, TO_COME
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

_DAYS_TO_HEAL = 30
_EPISODES_TO_HEAL = 3


def beyond_limits(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    reading = story.reading
    for character in case.bible.characters:
        if not (phase := character.phase_in(case.episode.number)):
            continue
        for ability in phase.cannot:
            for spot in exercises_of(reading, ability):
                person = doer(reading, spot)
                if person.name == character.name and (spot.is_narrated or cue("done").search(spot.after)):
                    reference = cite_phase(character, phase, f"cannot: {ability}")
                    details = {"name": person.name, "ability": ability}
                    found = alarms.at(_in_full(spot), "beyond-phase", reference, sure=person.sure, **details)
                    is_theirs = person.sure or reading.carries_on(spot, person.name)
                    yield unless_in_doubt(found, is_shown=is_theirs and is_asserted(reading, spot))


def _in_full(deed: Spot) -> Spot:
    """With its clause and what that runs on into, since 唱えて、水を凍らせた has to be rewritten as one."""
    rest = deed.precedes("and_so") if deed.tokens[-1].pos[0] == "動詞" else None
    lead = deed.follows("leading_up")
    return (
        deed._replace(start=deed.start - len(lead[0]), end=deed.end + rest.end()) if rest and lead else deed
    )


def denied_standings(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """まだ灯台守ではなかった, in the phase that makes her one."""
    reading = story.reading
    for character in case.bible.characters:
        if (
            not (phase := character.phase_in(case.episode.number))
            or phase.episodes.first == case.episode.number
        ):
            continue
        held = {phase.name, *(value for key, value in phase.facts.items() if key in words("label_keys"))}
        for standing in sorted(it for it in held if it and it in reading.text):
            for spot, _ in find(reading.analysis, re.compile(re.escape(standing))):
                if not (lacking := spot.precedes("not_yet_one")) or not spot.follows("as_yet"):
                    continue
                whole = spot._replace(end=spot.end + lacking.end())
                if reading.actor(spot).name == character.name and not reading.is_recalled(spot):
                    reference = cite_phase(character, phase, standing)
                    yield alarms.at(
                        whole, "standing-denied", reference, name=character.name, standing=standing
                    )


def using_injured_limbs(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    healed = {said.subject for said in story.about(Topic.INJURY) if not said.value}
    for (_, name, limb), held in established(case, Topic.INJURY).items():
        use = table("using_limb").get(limb)
        if not use or not held.claim.value or name in healed:
            continue
        if not cue("for_good").search(held.claim.quote) and _has_had_time_to_heal(case, held.episode):
            continue
        if held.claim.value == "両" and limb == "腕":
            use += " {needs_a_hand}"
        for spot, found in find(story.reading.analysis, expand(use)):
            is_hurt = held.claim.value == "両" or found["side"] in (None, "両", held.claim.value)
            if not is_hurt or not spot.is_narrated or spot.is_near("making_allowance"):
                continue
            is_done = is_performed(story.reading, spot) and is_asserted(story.reading, spot)
            if is_done and doer(story.reading, spot).name == name:
                yield alarms.at(spot, "injured-limb", held.reference, name=name)


def using_lost_things(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """Only for as long as a wound would last, since anything can be replaced in time."""
    changed = {said.subject for said in story.about(Topic.LOSS)}
    for (_, thing, owner), held in established(case, Topic.LOSS).items():
        if held.claim.value and thing not in changed and not _has_had_time_to_heal(case, held.episode):
            for spot in uses_of_lost(story.reading, thing, owner):
                yield alarms.at(spot, "lost-thing-used", held.reference, name=owner, thing=thing)


def undone_rites(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """Only soon afterwards, since in time it is someone else's turn."""
    awaited = [it for it in story.about(Topic.RITE) if it.value == TO_COME]
    for held in claims_before(case, Topic.RITE) if awaited else ():
        if held.claim.value != OVER or case.episode.number - held.episode > _EPISODES_TO_HEAL:
            continue
        for said in awaited:
            if said.detail == held.claim.detail and len({said.subject, held.claim.subject} - {""}) < 2:
                yield alarms.at(said.spot, "already-over", held.reference)


def _has_had_time_to_heal(case: Case, episode: int) -> bool:
    then = next(it.date for it in case.earlier if it.number == episode)
    if then and case.episode.story_date:
        return day_number(case.episode.story_date) - day_number(then) > _DAYS_TO_HEAL
    return case.episode.number - episode > _EPISODES_TO_HEAL
