"""Someone does what they were said to be unable to, or loves what they could not stand."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, Fact
from manuscripts.judges.checks.canon import Held, Matter, contradictions, established
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.abilities import (
    NO,
    YES,
    doer,
    enjoyments_of,
    members_of,
    skills_in,
    uses_of_skill,
)
from manuscripts.judges.story.lexicon import cue, expand, table, words
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

Limits = dict[Matter, Reference]


def against_abilities(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    reading, statements = story.reading, story.about(Topic.SKILL, Topic.LIKING)
    for said, held in contradictions(case, statements):
        yield alarms.at(said.spot, "ability-conflict", held.reference, name=said.subject)
    limits, likes = _declared(case)
    for said in statements:
        if not said.changes and (
            reference := (limits if said.value == YES else likes).get((said.topic, said.subject, said.detail))
        ):
            yield alarms.at(said.spot, "ability-conflict", reference, name=said.subject)
    for matter, held in _for_life(case):
        limits.setdefault(matter, held.reference)
    for matter, held in established(case, Topic.SKILL, Topic.LIKING).items():
        if held.claim.value == NO:
            limits.setdefault(matter, held.reference)
        elif held.claim.changes:
            limits.pop(matter, None)
    for said in statements:
        if said.changes:
            limits.pop((said.topic, said.subject, said.detail), None)
    skills, things = (
        {it for topic, _, it in limits if topic is wanted} for wanted in (Topic.SKILL, Topic.LIKING)
    )
    members = members_of(sorted(things))
    for said in story.about(Topic.LIKING):
        kind = next((thing for word, thing in members.items() if _is_a(said.detail, word)), "")
        if said.value == YES and (reference := limits.get((Topic.LIKING, said.subject, kind))):
            yield alarms.at(said.spot, "ability-conflict", reference, name=said.subject)
    deeds = [(Topic.SKILL, spot, skill) for skill in sorted(skills) for spot in uses_of_skill(reading, skill)]
    deeds += [(Topic.LIKING, spot, thing) for spot, thing in enjoyments_of(reading, sorted(things))]
    for topic, spot, detail in deeds:
        name = doer(reading, spot).name
        if reference := limits.get((topic, name, detail)):
            yield alarms.at(spot, "ability-conflict", reference, name=name)


def _is_a(thing: str, kind: str) -> bool:
    """海老フライ is 海老, and 三毛猫 a 猫."""
    is_a_dish = thing.startswith(kind) and kind in words("same_food")
    return is_a_dish or (thing.endswith(kind) and thing not in words("only_in_name"))


def _for_life(case: Case) -> Iterator[tuple[Matter, Held]]:
    """An allergy holds even if it was told in a flashback."""
    for digest in () if case.episode.flashback else case.earlier:
        for claim in digest.claims if digest.flashback else ():
            is_a_limit = claim.topic in (Topic.SKILL, Topic.LIKING) and claim.value == NO
            if is_a_limit and cue("for_life").search(claim.quote):
                yield claim[:3], Held(digest.number, claim)


def _declared(case: Case) -> tuple[Limits, Limits]:
    """What the bible says that each cannot do or stand, and what they are good at or fond of."""
    limits: Limits = {}
    likes: Limits = {}
    for character in () if case.episode.flashback else case.bible.characters:
        for key, value in character.facts_in(case.episode.number).items():
            reference = Fact(character, key, value).reference
            for skill, inability in table("unable").items():
                if expand(inability).search(f"{key}は{value}"):
                    limits[Topic.SKILL, character.name, skill] = reference
            if key in words("weakness_keys") | words("liking_keys"):
                found = limits if key in words("weakness_keys") else likes
                found |= {(Topic.SKILL, character.name, skill): reference for skill in skills_in(value)}
                found |= {
                    (Topic.LIKING, character.name, it): reference
                    for it in re.split("[、,・/と ]+", value)
                    if it
                }
    return limits, likes
