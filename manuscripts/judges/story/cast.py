"""What reading needs of the bible: the names that its people and places go by, and who is whose kin."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from manuscripts.bible.entries import Bible, Character, Entity
from manuscripts.judges.story.lexicon import meaning, table, words

_PARTING = re.compile("[ \u3000・＝=]+")


@dataclass(frozen=True, kw_only=True)
class Cast:
    people: dict[str, str]
    """Each spelling, and whose it is: nobody's, where two share it."""
    places: dict[str, str]
    narrator: str
    genders: dict[str, str]
    pronouns: dict[str, str]
    """What each calls themselves, parted by spaces."""
    ties: dict[str, dict[str, str]]
    """``ties["澪"]["蓮"]`` is 兄 where 蓮 is 澪's elder brother. It may list several that would be right."""

    def kin_of(self, name: str, role: str) -> str:
        found = [other for other, roles in self.ties.get(name, {}).items() if role in roles.split()]
        return found[0] if len(found) == 1 else ""

    def siblings_of(self, name: str) -> list[str]:
        ties = self.ties.get(name, {}).items()
        return [other for other, roles in ties if set(roles.split()) <= words("siblings")]


def cast_of(bible: Bible) -> Cast:
    people = _spellings(bible.characters, with_parts=True)
    # Someone's sister may have no entry of her own, and still must not become their elder sister.
    kin = {
        name for it in bible.characters for name in it.relations if name not in people and not role_in(name)
    }
    people = _spellings([Entity(name=name) for name in sorted(kin)], with_parts=True) | people
    declared = list(_declared_ties(bible.characters, people))
    genders = {it.name: gender for it in bible.characters if (gender := _gender(it, declared))}
    ties: dict[str, dict[str, str]] = defaultdict(dict)
    for name, other, role in declared:
        ties[name][other] = role
    for name, other, role in declared:
        possible = table("inverse_roles").get(role, "").split()
        fitting = [it for it in possible if meaning("gendered_roles", it) in (None, genders.get(name))]
        if possible:
            ties[other].setdefault(name, " ".join(fitting if name in genders else possible))
    return Cast(
        people=people,
        places=_spellings(bible.settings, with_parts=False),
        narrator=next((it.name for it in bible.characters if it.narrator), ""),
        genders=genders,
        pronouns={
            it.name: " ".join(re.findall(r"\w+", " ".join(it.first_person))) for it in bible.characters
        },
        ties=dict(ties),
    )


def role_in(words_of_a_tie: str) -> str | None:
    """双子の兄 is a 兄, where 兄の友人 is none of the roles that exclude each other."""
    return meaning("roles", re.sub(r"[（(].*", "", words_of_a_tie).rpartition("の")[2].strip())


def _spellings(entities: Sequence[Entity], *, with_parts: bool) -> dict[str, str]:
    declared: dict[str, set[str]] = defaultdict(set)
    derived: dict[str, set[str]] = defaultdict(set)
    for entity in entities:
        for name in filter(None, (it.strip() for it in entity.names)):
            parts = _PARTING.split(name)
            for spelling in (name, *(gap.join(parts) for gap in ("", " ", "\u3000", "・"))):
                declared[spelling].add(entity.name)
            for part in parts if with_parts else ():
                derived[part].add(entity.name)
    owners = sorted({**derived, **declared}.items())
    return {spelling: min(names) if len(names) == 1 else "" for spelling, names in owners if spelling}


def _declared_ties(characters: Sequence[Character], people: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    for character in characters:
        for other, tie in character.relations.items():
            if (role := role_in(tie)) and people.get(other):
                yield character.name, people[other], role


def _gender(character: Character, ties: list[tuple[str, str, str]]) -> str | None:
    signs = [
        *(value for key, value in character.facts.items() if key in words("gender_keys")),
        *(role for _, other, role in ties if other == character.name),
        *character.first_person,
    ]
    return next(filter(None, (meaning("gendered_roles", sign) for sign in signs)), None)
