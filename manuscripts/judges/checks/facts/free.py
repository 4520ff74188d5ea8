"""Facts under a key of the writer's own, whose value is a quantity, one of a known set, or a name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product, starmap

from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Character
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.facts.eras import against_eras
from manuscripts.judges.checks.facts.keys import Key, key_of, whose
from manuscripts.judges.checks.facts.quantities import against_quantities, against_rates
from manuscripts.judges.checks.facts.traits import Conflict, topics_of
from manuscripts.judges.story.lexicon import are_alike, cue, expand, meaning, meanings_in, scan, table, words
from manuscripts.judges.story.numerals import quantities_in
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after
from manuscripts.judges.story.stance import is_granted

_LONGEST_NAME = 12


def against_free_facts(reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    sharing: dict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if not (isinstance(fact.entity, Character) and topics_of(fact.key)):
            for name in _keys_of(fact):
                sharing[name].append(fact)
    for name, holders in sharing.items():
        key = key_of(name, holders)
        yield from against_quantities(reading, key)
        yield from against_eras(reading, key)
        yield from against_rates(reading, key)
        for kind in sorted(words("classes")):
            if any(_members(kind, fact.value) for fact in holders):
                yield from _against_class(reading, key, kind)
        yield from _against_names(reading, key)


def _keys_of(fact: Fact) -> list[str]:
    """建物: 白い木造二階建て is three facts."""
    if fact.key not in words("whole_building") or isinstance(fact.entity, Character):
        return [fact.key]
    return [name for name, sign in table("told_of_a_building").items() if expand(sign).search(fact.value)]


@lru_cache(maxsize=4096)
def _members(kind: str, value: str) -> set[str]:
    """青銅 is a material and no colour, and 水曜 is no element."""
    if kind == "weekdays" and re.fullmatch("[月火水木金土日・、]+", value):
        return set(value) - set("・、")
    if described := cue("described_thing").fullmatch(value):
        return meanings_in(kind, described["look"]) or _members(kind, described["thing"])
    rest = cue("trimmings").sub("", cue(kind).sub("", value))
    if kind == "weekdays" or not rest or value.count("の"):
        return meanings_in(kind, value)
    return {meant for token in tokenize(value) if (meant := meaning(kind, token.surface))}


def _against_class(reading: Reading, key: Key, kind: str) -> Iterator[Conflict]:
    for spot, found in find(reading.analysis, scan(kind)):
        if not (spot.opens_a_word or kind == "plants") or not (linked := _linked(reading, key, spot, kind)):
            continue
        said = meanings_in(kind, found[0] + spot.after[:1]) or {meaning(kind, found[0]) or ""}
        holders, sure = whose(reading, key, linked)
        allowed = {it for fact in holders for it in _members(kind, fact.value)}
        if allowed and not any(starmap(are_alike, product(said, allowed))) and _holds(reading, linked):
            yield Conflict(linked, holders[0], sure and kind not in words("belongings"))


def _linked(reading: Reading, key: Key, spot: Spot, kind: str) -> Spot | None:
    """The value together with the key that it is said of: 鉄の大鐘, 定休日は木曜だ."""
    text = reading.text
    for length in range(min(12, len(spot.after))):
        joins = cue("before_its_key").fullmatch(text, spot.end, spot.end + length)
        if joins and (named := key.pattern.match(text, spot.end + length)):
            return spot.reaching(*named.span())
    for named in key.pattern.finditer(spot.before):
        joins = cue("after_its_key").fullmatch(spot.before, named.end())
        if joins and _is_its_value(key, spot, joins[0]):
            return spot.reaching(spot.start - len(spot.before) + named.start(), spot.end)
    if kind == "weekdays" and (named := key.pattern.search(spot.after[:_LONGEST_NAME])):
        return spot.reaching(spot.end, spot.end + named.end()) if spot.precedes("is_that_day") else None
    is_owned = kind in words("belongings") and spot.is_whole and spot.follows("own_belonging")
    return spot if is_owned else None


def _is_its_value(key: Key, spot: Spot, link: str) -> bool:
    """楽器のチェロを names the value, where 店の金を and 扉は木を思わせた do not."""
    if "は" in link or "が" in link:
        return bool(spot.precedes("ends_a_value"))
    return key.aspect not in words("implied_aspects") and bool(spot.precedes("ends_an_apposition"))


def _against_names(reading: Reading, key: Key) -> Iterator[Conflict]:
    """領主はガルドだ where the bible has someone else, or 愛猫のタマ for ミケ."""
    named = [
        fact for fact in key.holders if len(fact.value) <= _LONGEST_NAME and not quantities_in(fact.value)
    ]
    for spot, _ in find(reading.analysis, re.compile(re.escape(key.name))) if named else ():
        link = spot.precedes("names_it")
        noun = link and spot.is_whole and noun_after(spot, link.end())
        if not link or not noun or cue("no_thing").fullmatch(noun.words):
            continue
        holders, _ = whose(reading, key, spot)
        values = [fact.value for fact in holders if fact in named]
        if not values or any(_is_the_same(reading, noun.words, value) for value in values):
            continue
        first = noun.tokens[0]
        is_a_name = noun.words in reading.cast.people or first.pos[1] == "固有名詞" or not first.known
        is_like = is_a_name and any(
            it in reading.cast.people or cue("katakana_word").fullmatch(it) for it in values
        )
        is_equated = link[0][0] != "の" and noun.precedes("equated") and noun.tokens[-1].pos[2] == "一般"
        if (is_like or is_equated) and _holds(reading, noun):
            yield Conflict(spot.reaching(noun.start, noun.end), holders[0], sure=False)


def _is_the_same(reading: Reading, noun: str, value: str) -> bool:
    spellings = reading.cast.people | reading.cast.places
    if noun in spellings and value in spellings:
        return spellings[noun] in ("", spellings[value])
    is_classed = any(_members(kind, value) and _members(kind, noun) for kind in words("classes"))
    return is_classed or noun in value or value in noun or len(set(noun) & set(value)) > len(noun) / 2


def _holds(reading: Reading, spot: Spot) -> bool:
    return is_granted(spot) and not spot.follows("formerly_so") and not spot.precedes("in_silhouette")
