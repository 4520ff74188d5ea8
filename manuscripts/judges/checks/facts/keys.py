"""The words by which prose names a fact's key, and whose fact it then means."""

import re
from typing import NamedTuple

from manuscripts.bible.entries import Character, Entity
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.story.lexicon import any_of, cue, table, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot, noun_after, noun_before
from manuscripts.judges.story.things import is_a_name


class Key(NamedTuple):
    name: str
    """Without a trailing 数 or 色: 橋の数 is sought as 橋."""
    aspect: str
    """Its heading in the lexicon's ``aspects``, if it has one."""
    pattern: re.Pattern[str]
    holders: list[Fact]


def key_of(key: str, holders: list[Fact]) -> Key:
    name = cue("key_ending").sub("", key) or key
    aspects = {aspect: synonyms.split() for aspect, synonyms in table("aspects").items()}
    listed = (aspect for aspect, synonyms in aspects.items() if key in synonyms or name in synonyms)
    aspect = key if key in aspects else next(listed, "")
    if aspect in words("implied_aspects"):
        name = key
    own = [name, name.rpartition("の")[2]]
    own += [found["thing"] for fact in holders if (found := cue("described_thing").fullmatch(fact.value))]
    if aspect in words("implied_aspects"):
        own += [it for fact in holders for it in (fact.entity.name, *fact.entity.aliases)]
    return Key(name, aspect, re.compile("|".join([any_of(own), *aspects.get(aspect, ())])), holders)


def whose(reading: Reading, key: Key, spot: Spot) -> tuple[list[Fact], bool]:
    """The facts that a spot may be about, and whether the text says so outright."""
    if people := [fact for fact in key.holders if isinstance(fact.entity, Character)]:
        person = reading.possessor(spot) or reading.described(spot) or reading.actor(spot)
        if person.start == person.end and len(named := reading.people_around(spot)) == 1:
            person = named[0]._replace(sure=False) if named[0].particle == "の" else person
        if own := [fact for fact in people if fact.entity.name == person.name]:
            return own, person.sure
    places = [fact for fact in key.holders if not isinstance(fact.entity, Character)]
    beside = [it.name for it in reading.places.beside(spot, REACH)]
    if _is_elsewhere(reading, spot, places) or _describes_another(reading, key, spot, places):
        return [], False
    for name in beside:
        if own := [fact for fact in places if fact.entity.name == name]:
            return own, True
    if key.aspect in words("common_aspects") and key.name not in spot.around:
        lately = {it.name for it in reading.places.between(spot.start - REACH, spot.start)}
        nouns = {token.surface for token in (*spot.preceding, *spot.tokens, *spot.following)}
        lately |= {name for spelling, name in reading.cast.places.items() if spelling in spot.after}
        places = [it for it in places if it.entity.name in lately or nouns & common_nouns_for(it.entity)]
    return places, False


def _is_elsewhere(reading: Reading, spot: Spot, places: list[Fact]) -> bool:
    """隣町の五本の橋 are not this town's."""
    link = spot.follows("belongs_to")
    owner = noun_before(spot, len(link[0])) if link else None
    if not owner:
        return False
    if named := reading.places.between(owner.start, owner.end):
        return all(fact.entity.name != it.name for fact in places for it in named)
    is_a_person = any(it.start <= owner.start < it.end for it in reading.people_around(owner))
    if cue("building").search(owner.words):
        return not any(fact.entity.name.endswith(owner.words) for fact in places)
    is_foreign = owner.follows("another") or cue("foreign").search(owner.words)
    return bool(is_foreign) or (is_a_name(reading, owner) and not is_a_person)


def _describes_another(reading: Reading, key: Key, spot: Spot, places: list[Fact]) -> bool:
    """五人乗りの車 says nothing of a boat."""
    link = spot.precedes("said_of_it") if key.aspect in words("common_aspects") else None
    thing = noun_after(spot, link.end()) if link else None
    if not thing or not thing.words.endswith(tuple(words("kinds_of_place"))):
        return False
    if named := reading.places.between(thing.start, thing.end):
        return all(fact.entity.name != it.name for fact in places for it in named)
    return not any(thing.words.endswith(tuple(common_nouns_for(fact.entity))) for fact in places)


def founds_another(spot: Spot, place: Entity) -> bool:
    """三年前にできた店 dates the shop, whichever town it is in."""
    link = spot.precedes("founded_thing")
    thing = noun_after(spot, link.end()) if link else None
    return bool(thing and not thing.words.endswith((place.name, *place.aliases, *common_nouns_for(place))))


def common_nouns_for(place: Entity) -> set[str]:
    """町 for 湖都, 塔 for 大鐘楼."""
    names = (place.name, *place.aliases)
    kinds = [it.split() for it in table("kinds_of_place").values()]
    return {noun for kind in kinds if any(name.endswith(tuple(kind)) for name in names) for noun in kind}
