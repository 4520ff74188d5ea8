"""A ``never`` phrase that the prose only echoes: its words in another order, or the one that matters."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Rule, Setting
from manuscripts.judges.checks.world.bans import is_in
from manuscripts.judges.story.abilities import members_of
from manuscripts.judges.story.lexicon import any_of, cue, expand, meaning, table, words
from manuscripts.judges.story.phrases import is_said_by
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, is_nominal, names_one


def echoes(reading: Reading, setting: Setting, rule: Rule) -> Iterator[Spot]:
    names = setting.names
    subject = next((it for it in names if rule.text.startswith(f"{it}は")), "")
    is_qualified = bool(cue("proviso").search(rule.text))
    for phrase in rule.never:
        nouns, verb = _roles(phrase)
        if verb and nouns and not cue("without").search(phrase):
            yield from (it for it in _in_any_order(reading, nouns, verb) if subject in it.around)
        is_local = any(noun in names for noun, _ in nouns) or is_qualified
        is_alone = len(nouns) == 1 and cue("merely_there").search(phrase)
        for noun, _ in nouns:
            is_telling = noun == phrase or is_alone or _is_ruled_out(noun, rule)
            if is_telling and len(noun) > 1 and noun not in names:
                met = (it for it in _mentions(reading, noun) if _is_met(it))
                yield from (it for it in met if not is_local or is_in(reading, it, setting, ""))
    for names_of_it, members in table("sorts").items() if not is_qualified else ():
        if any(_is_ruled_out(it, rule) for it in names_of_it.split()):
            met = (it for it, _ in find(reading.analysis, expand(members)) if names_one(it) and _is_met(it))
            yield from (it for it in met if is_in(reading, it, setting, ""))


@lru_cache(maxsize=4096)
def _roles(phrase: str) -> tuple[tuple[tuple[str, str], ...], str]:
    """Each noun with its particle, and the verb."""
    nouns, noun, verb, tokens = [], "", "", tokenize(phrase)
    for token, after in zip_longest(tokens, tokens[1:]):
        if token.pos[0] == "動詞" and token.lemma not in words("empty_words"):
            verb = verb or meaning("synonyms", token.lemma) or token.lemma
        elif is_nominal(token) and not verb:
            noun += token.surface
            if not after or not is_nominal(after):
                nouns.append((noun, after.surface if after and after.pos[0] == "助詞" else ""))
                noun = ""
    return tuple(nouns), verb


def _mentions(reading: Reading, noun: str) -> Iterator[Spot]:
    """By a synonym too, or as the head of a compound: 乗合馬車."""
    synonyms = table("synonyms").get(meaning("synonyms", noun) or "", "").split()
    for spot, _ in find(reading.analysis, re.compile(any_of([*synonyms, *members_of([noun])]))):
        is_named = any(it.pos[2] == "地名" and it.end == spot.end for it in spot.tokens)
        is_a_head = is_named if len(spot.words) == 1 else names_one(spot)
        if (spot.is_whole or is_a_head) and not spot.follows("another") and not spot.follows("only_like_one"):
            yield spot


def _in_any_order(reading: Reading, nouns: tuple[tuple[str, str], ...], verb: str) -> Iterator[Spot]:
    """Each noun keeps its part, so that in 猫の前で奈緒が喋った the cat does not speak."""
    (first, particle), *others = nouns
    for spot in _mentions(reading, first):
        token = next((it for it in spot.following if it.pos[0] == "動詞" and is_said_by(verb, it)), None)
        if not token or not _plays(particle, reading.text[spot.end : token.start]):
            continue
        lead = Spot(spot.sentence, token.start, token.end).before
        if all(noun in lead and _plays(part, lead.rpartition(noun)[2]) for noun, part in others):
            whole = spot.reaching(token.start, token.end)
            yield whole if whole != spot else Spot(spot.sentence, token.start, token.end)


def _plays(particle: str, up_to_the_verb: str) -> bool:
    return bool(re.fullmatch(table("playing").get(particle, "(?!)"), up_to_the_verb))


def _is_ruled_out(noun: str, rule: Rule) -> bool:
    """The テレビ of テレビを見る, where the rule says that there is none."""
    return any(cue("is_ruled_out").match(rest) for rest in rule.text.split(noun)[1:])


def _is_met(spot: Spot) -> bool:
    is_here = not spot.is_near("elsewhere") and not spot.follows("out_of_the_ordinary")
    is_used = spot.precedes("is_handled") and not spot.precedes("put_away")
    return spot.is_narrated and is_here and bool(is_used)
