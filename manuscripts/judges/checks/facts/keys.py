"""The words by which prose names a fact's key, and whose fact it then means."""

import re
from itertools import pairwise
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
    head = cue("up_to_its_head").sub("", name)
    # The 旗 of a 騎士団 is its 団旗.
    own = [name, head, *(fact.entity.name[-1] + head for fact in holders)] if name != "色" else []
    own += [found["end"]] if (found := cue("a_journey").fullmatch(key)) else []
    own += [found["thing"] for fact in holders if (found := cue("described_thing").fullmatch(fact.value))]
    if aspect in words("implied_aspects"):
        own += [it for fact in holders for it in fact.entity.names]
    return Key(name, aspect, re.compile("|".join([any_of(own), *aspects.get(aspect, ())])), holders)


def whose(reading: Reading, key: Key, spot: Spot, *, is_likely: bool = False) -> tuple[list[Fact], bool]:
    """The facts that a spot may be about, and whether the text says so outright."""
    if people := [fact for fact in key.holders if isinstance(fact.entity, Character)]:
        person = reading.possessor(spot) or reading.described(spot) or reading.actor(spot)
        named = [it for it in reading.people_around(spot) if it.end <= spot.start]
        if person.start == person.end and [it.particle for it in named] == ["の"]:
            person = named[0]._replace(sure=False)
        if own := [fact for fact in people if fact.entity.name == person.name]:
            return own, person.sure
    places = [fact for fact in key.holders if not isinstance(fact.entity, Character)]
    beside = [it.name for it in reading.places.beside(spot, REACH)]
    if _is_elsewhere(reading, spot, places) or _describes_another(reading, key, spot, places):
        return [], False
    for name in beside:
        if own := [fact for fact in places if fact.entity.name == name]:
            return own, True
    is_named = is_likely or (key.name != "色" and key.name in spot.around)
    if key.name in words("common_keys") or (key.aspect in words("common_aspects") and not is_named):
        lately = {it.name for it in reading.places.between(spot.start - REACH, spot.start)}
        pairs = pairwise((*spot.preceding, *spot.tokens, *spot.following))
        nouns = {it.surface for it, after in pairs if after.surface != "に" or it.start >= spot.start}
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
    """五人乗りの車 and 離れは平屋だ say nothing of a boat or of the main house."""
    if key.aspect not in words("common_aspects") or key.aspect in words("hours_and_days"):
        return False
    head = spot.precedes("said_of_it")
    topic = None if reading.places.between(spot.start, spot.end) else spot.follows("is_its_look")
    things = [head and noun_after(spot, head.end()), topic and noun_before(spot, len(topic[0]))]
    names = [it for it, name in reading.cast.places.items() if any(name == f.entity.name for f in places)]
    own = (*names, *(it for fact in places for it in common_nouns_for(fact.entity)), *words("any_premises"))
    others = [it for it in things if it and not it.words.endswith(own) and not key.pattern.search(it.words)]
    return any(it.start < spot.start or not any(name in it.after for name in names) for it in others)


def founds_another(spot: Spot, place: Entity) -> bool:
    """三年前にできた店 dates the shop, whichever town it is in."""
    link = spot.precedes("founded_thing")
    thing = noun_after(spot, link.end()) if link else None
    if not thing or cue("not_founded").fullmatch(thing.words) or thing.tokens[0].pos[2] == "副詞可能":
        return False
    return not thing.words.endswith((*place.names, *common_nouns_for(place)))


def is_its_own(key: Key, noun: str) -> bool:
    """Whether a noun is the key or its holder, as 山 is of a 鉱山町."""
    names = [it for fact in key.holders for it in fact.entity.names]
    kinds = tuple(it for fact in key.holders for it in common_nouns_for(fact.entity))
    return bool(key.pattern.search(noun)) or noun in kinds or any(noun in it for it in names)


def common_nouns_for(place: Entity) -> set[str]:
    """町 for 湖都, 塔 for 大鐘楼, 船 for 貨物船あけぼの."""
    names = (*place.names, cue("kana_name").sub("", place.name))
    kinds = [it.split() for it in table("kinds_of_place").values()]
    return {noun for kind in kinds if any(name.endswith(tuple(kind)) for name in names) for noun in kind}
