"""Who is whose brother, teacher or senior."""

from collections import Counter
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.checks.canon import claims_before, contradictions
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.lexicon import cue, meaning, scan, table, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.ties import NO_CHILDREN, NO_SIBLINGS, kin_mentioned
from manuscripts.judges.story.told import Story

_TALKING, _IN_MIND = 12, 40
"""Sentences within which those who take part in a talk are named, and those whom it may be about."""


def against_relations(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    ties, undeclared = story.reading.cast.ties, []
    for said in story.about(Topic.ROLE):
        own = ties.get(said.subject, {})
        if said.value == NO_SIBLINGS:
            siblings = story.reading.cast.siblings_of(said.subject)
            if siblings and said.sure:
                reference = _entry(case, story, said.subject, siblings[0])
                yield alarms.at(said.spot, "relation-conflict", reference, name=said.subject)
        elif said.value != NO_CHILDREN and said.detail not in own:
            undeclared.append(said)
        elif _excludes(said.value, own.get(said.detail, said.value)) and (
            said.sure or not _suits_another(ties, said)
        ):
            reference = _entry(case, story, said.subject, said.detail)
            yield alarms.at(said.spot, "relation-conflict", reference, sure=said.sure, name=said.subject)
    for said, held in contradictions(
        case, undeclared, lambda new, old: _excludes(new.value, old.claim.value)
    ):
        yield alarms.at(said.spot, "relation-conflict", held.reference, name=said.subject)
    for held in claims_before(case, Topic.ROLE):
        if kind := {NO_SIBLINGS: "siblings", NO_CHILDREN: "children"}.get(held.claim.value):
            name = held.claim.subject
            named = [it.spot for it in undeclared if it.subject == name and it.value in words(kind)]
            for spot in named or kin_mentioned(story.reading, name, kind):
                yield alarms.at(spot, "relation-conflict", held.reference, name=name)


def against_seniority(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """A lone 姉 from someone who has none, while their 妹 is there."""
    reading, cast = story.reading, story.reading.cast
    notes = "".join(text for it in case.bible.characters for text in (it.notes, *it.facts.values()))
    kin = [(spot, meaning("roles", spot.words) or "") for spot, _ in find(reading.analysis, scan("roles"))]
    counts = Counter(role for spot, role in kin if spot.is_whole)
    for spot, role in kin:
        rightful = table("mistaken_roles").get(role, "").split()
        if not rightful or counts[role] > 1 or not spot.is_whole or not spot.precedes("is_kin"):
            continue
        if role not in words("siblings") and not (spot.is_narrated and spot.precedes("takes_part")):
            continue  # Anyone may have an uncle who is only spoken of.
        present, owners = reading.company.present(spot, _IN_MIND), _owners(reading, spot)
        is_anyones = any(role in it.split() for name in owners for it in cast.ties.get(name, {}).values())
        if is_anyones or spot.words in cast.people or spot.words in notes or not is_granted(spot):
            continue
        for name, other in ((name, cast.kin_of(name, it)) for name in sorted(owners) for it in rightful):
            if other in present:
                wide = spot.reaching(spot.start, spot.end + 2)
                yield alarms.at(wide, "relation-conflict", _entry(case, story, name, other), name=name)
                break


def _owners(reading: Reading, kin: Spot) -> set[str]:
    """Whose a bare 姉 may be. Anyone may be called お姉さん."""
    if owner := reading.possessor(kin):
        return {owner.name}
    if kin.is_narrated:
        return {reading.actor(kin._replace(end=kin.start)).name, reading.people.viewpoint}
    return set() if cue("said_to_anyone").fullmatch(kin.words) else reading.company.present(kin, _TALKING)


def _excludes(role: str, rightful: str) -> bool:
    roles = set(rightful.split())
    return role not in roles and any(
        {role, *roles} <= set(it.split()) for it in table("rival_roles").values()
    )


def _suits_another(ties: dict[str, dict[str, str]], said: Statement) -> bool:
    """A bare 兄の蓮 is right if 蓮 is anyone's elder brother."""
    return any(said.value in own.get(said.detail, "").split() for own in ties.values())


def _entry(case: Case, story: Story, one: str, other: str) -> Reference:
    """Either of the two may have declared the tie."""
    people = story.reading.cast.people
    return next(
        cite(character, f"{kin}: {role}" if name == one else f"{name} → {kin}: {role}")
        for name, wanted in ((one, other), (other, one))
        for character in case.bible.characters
        for kin, role in character.relations.items()
        if character.name == name and people.get(kin) == wanted
    )
