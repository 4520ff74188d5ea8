"""Who is whose brother, teacher or senior."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.checks.canon import claims_before, contradictions
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.lexicon import any_of, table, words
from manuscripts.judges.story.spots import find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.ties import NO_CHILDREN, NO_SIBLINGS, kin_mentioned
from manuscripts.judges.story.told import Story


def against_relations(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    ties, undeclared = story.reading.cast.ties, []
    for said in story.about(Topic.ROLE):
        own = ties.get(said.subject, {})
        if said.value == NO_SIBLINGS:
            siblings = [other for other, roles in own.items() if set(roles.split()) <= words("siblings")]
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
    """姉 for someone whose only sister is the younger, in a work that has no 姉."""
    reading, ties = story.reading, story.reading.cast.ties
    roles = " ".join(role for own in ties.values() for role in own.values()).split()
    notes = "".join(text for it in case.bible.characters for text in (it.notes, *it.facts.values()))
    for spot, found in find(reading.analysis, re.compile(any_of(table("other_sibling")))):
        if found[0] in roles or found[0] in notes or not spot.is_whole or not spot.precedes("is_kin"):
            continue
        owner = reading.possessor(spot) or reading.actor(spot)
        if not spot.before.endswith("の") and spot.is_narrated and reading.cast.narrator:
            owner = owner._replace(name=reading.cast.narrator)
        other = reading.cast.kin_of(owner.name, table("other_sibling")[found[0]])
        if other and is_granted(spot) and other in reading.company.present(spot):
            reference = _entry(case, story, owner.name, other)
            yield alarms.at(
                spot.reaching(spot.start, spot.end + 2), "relation-conflict", reference, name=owner.name
            )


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
