"""What a stretch of talk is about, in words that are safe to say back."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise

import numpy as np

from convdash.japanese.tokens import Token
from convdash.japanese.vectors import Vector, rarity, word_vector
from eavesdrop.listener.embedded.cues import SHARP, find_cues
from eavesdrop.listener.embedded.facts import find_facts
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.resources import read_yaml
from eavesdrop.listener.embedded.turns import Turn

_LONGEST = 12
_RAREST = 6.0
_NEAR_A_MATTER = 0.65
_HEATED = 0.4
_NOT_THINGS = frozenset({"副詞可能", "助数詞可能", "形状詞可能", "人名"})


@lru_cache(maxsize=512)
def things_in(line: Line) -> tuple[Token, ...]:
    return tuple(filter(_is_thing, line.tokens))


def find_subject(turns: Sequence[Turn], weights: Sequence[float], *, wary: bool = True) -> str:
    """The noun phrase that the weighted turns dwell on most, or "". It is never a person or a slur.

    Naming the wrong thing is worse than naming none, so a ``wary`` search passes over mere mentions.
    """
    scores: Counter[str] = Counter()
    names = {turn.author for turn in turns}
    uses = Counter(lemma for turn in turns for lemma in {word.lemma for word in things_in(turn.line)})
    # No list holds every insult, so a word that anyone has used in heat must be a plainly practical one.
    thrown = {word.lemma for turn in filter(_is_heated, turns) for word in things_in(turn.line)}
    for turn, weight in zip(turns, weights, strict=True):
        if not weight or _is_heated(turn):
            continue
        for words in _phrases(turn.line):
            things = [word.lemma for word in words if _is_thing(word)]
            is_name_calling = turn.line.text.endswith("この", 0, words[0].start) and wary
            if is_name_calling or not all(map(_is_matter, thrown.intersection(things))):
                continue
            echoes = max(uses[thing] for thing in things) - 1
            is_matter = any(map(_is_matter, things))
            phrase = turn.line.text[words[0].start : words[-1].end]
            if (echoes or is_matter or not wary) and _is_sayable(phrase, words, names):
                telling = min(max(rarity(thing) or _RAREST for thing in things), _RAREST) + len(things)
                score = round(100 * weight * telling * (1 + echoes + wary * is_matter))
                scores[phrase] = max(scores[phrase], score)
    return next((phrase for phrase, _ in scores.most_common(1)), "")


def is_harmless(words: str) -> bool:
    return find_cues(words).isdisjoint(SHARP)


@lru_cache(maxsize=4096)
def _is_matter(noun: str) -> bool:
    return bool((_matters() @ word_vector(noun)).max() >= _NEAR_A_MATTER)


def _is_heated(turn: Turn) -> bool:
    return turn.chance(Act.HOSTILE, Act.TEASING) > _HEATED or bool(turn.line.cues & SHARP)


def _phrases(line: Line) -> Iterator[list[Token]]:
    """Each run of nouns, and each two that の joins."""
    runs = [list(run) for is_noun, run in groupby(line.tokens, key=_is_part_of_noun) if is_noun]
    nouns = [run for run in runs if any(map(_is_thing, run)) and not any(map(_is_person, run))]
    yield from nouns
    yield from (
        first + second
        for first, second in pairwise(nouns)
        if line.text[first[-1].end : second[0].start] == "の"
    )


def _is_part_of_noun(token: Token) -> bool:
    if token.pos[0] == "名詞":
        return token.pos[1] != "数詞" and token.pos[2] != "副詞可能" and token.lemma not in _listed("vague")
    return token.pos[0] == "接頭辞" or token.pos[:2] == ("接尾辞", "名詞的")


def _is_thing(token: Token) -> bool:
    is_noun = token.pos[0] == "名詞" and _is_part_of_noun(token)
    return is_noun and token.pos[2] not in _NOT_THINGS and not _is_person(token)


def _is_person(token: Token) -> bool:
    return token.pos[2] == "人名" or token.lemma in _listed("people")


def _is_sayable(phrase: str, words: Sequence[Token], names: Collection[str]) -> bool:
    """Short runs of hiragana are mostly the analyser's mistakes, and a day or an amount is no subject."""
    shortest = 4 if all("ぁ" <= letter <= "ん" for letter in phrase) else 2
    return (
        shortest <= len(phrase) <= _LONGEST
        and phrase.isalnum()
        and words[0].pos[0] != "接尾辞"
        and words[-1].pos[0] != "接頭辞"
        and not any(phrase in name or (len(name) > 1 and name in phrase) for name in names)
        and not find_facts(phrase, ())
    )


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(read_yaml("nouns.yaml")[name].split())


@cache
def _matters() -> Vector:
    return np.array([word_vector(noun) for noun in sorted(_listed("matters"))])
