"""Which of a message's words name a thing, and which of those are safe to say back."""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import groupby

import numpy as np

from convdash.japanese.tokens import Token
from convdash.japanese.vectors import Vector, word_vector
from eavesdrop.listener.embedded.cues import SHARP, find_cues
from eavesdrop.listener.embedded.facts import find_facts
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.resources import read_yaml

_LONGEST = 12
_NEAR_A_MATTER = 0.65
_NEAR_A_SLIGHT = 0.6
_NOT_THINGS = frozenset({"副詞可能", "助数詞可能", "形状詞可能", "人名"})
_TITLES = ("さん", "ちゃん")
_STRAY_KANA = re.compile("[ぁ-ん]{1,2}")
"""Mostly a particle of some dialect, which the analyser takes for a noun."""


@lru_cache(maxsize=512)
def things_in(line: Line) -> tuple[Token, ...]:
    return tuple(filter(is_thing, line.tokens))


def noun_runs(line: Line) -> list[list[Token]]:
    runs = [list(run) for is_noun, run in groupby(line.tokens, key=_is_part_of_noun) if is_noun]
    runs = [run[:-1] if _is_verb_stem(line, run[-1]) else run for run in runs]
    return [run for run in runs if any(map(is_thing, run)) and not any(map(_is_person, run))]


def spelling(line: Line, words: Sequence[Token]) -> str:
    return line.text[words[0].start : words[-1].end]


def is_thing(token: Token) -> bool:
    if token.pos[0] != "名詞" or not _is_part_of_noun(token) or _is_person(token):
        return False
    return token.pos[2] not in _NOT_THINGS or token.lemma in _listed("matters")


def is_sayable(phrase: str, words: Sequence[Token], names: Collection[str]) -> bool:
    """Short runs of hiragana are mostly the analyser's mistakes, and a day or an amount is no subject."""
    shortest = 4 if all("ぁ" <= letter <= "ん" for letter in phrase) else 2
    return (
        (shortest <= len(phrase) <= _LONGEST or phrase in _listed("matters"))
        and phrase.isalnum()
        and words[0].pos[0] != "接尾辞"
        and (words[0].pos[2] != "助数詞可能" or words[0].lemma in _listed("matters"))
        and words[-1].pos[0] != "接頭辞"
        and not any(phrase in name or (len(name) > 1 and name in phrase) for name in names)
        and not find_facts(phrase, ())
    )


def is_harmless(words: str) -> bool:
    return find_cues(words).isdisjoint(SHARP)


def is_matter(noun: str) -> bool:
    return nearness_to_matters(noun) >= _NEAR_A_MATTER


def nearness_to_matters(noun: str) -> float:
    return _nearness(noun, "matters")


@lru_cache(maxsize=4096)
def is_slight(noun: str) -> bool:
    if noun in _listed("matters"):
        return False
    return _nearness(noun, "slights") >= max(_NEAR_A_SLIGHT, nearness_to_matters(noun)) or not is_harmless(
        noun
    )


def _is_part_of_noun(token: Token) -> bool:
    if token.pos[0] == "名詞":
        if _STRAY_KANA.fullmatch(token.surface) and not is_matter(token.lemma):
            return False
        return token.pos[1] != "数詞" and token.pos[2] != "副詞可能" and token.lemma not in _listed("vague")
    return token.pos[0] == "接頭辞" or token.pos[:2] == ("接尾辞", "名詞的")


def _is_verb_stem(line: Line, token: Token) -> bool:
    """The analyser takes the verb of 車返しといた for a noun."""
    return token.surface.endswith("し") and line.text.startswith(("とい", "とく", "て", "た"), token.end)


def _is_person(token: Token) -> bool:
    return token.pos[2] == "人名" or token.lemma in _listed("people") or token.lemma.endswith(_TITLES)


@lru_cache(maxsize=4096)
def _nearness(noun: str, name: str) -> float:
    return 1.0 if noun in _listed(name) else float((_vectors(name) @ word_vector(noun)).max())


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(read_yaml("nouns.yaml")[name].split())


@cache
def _vectors(name: str) -> Vector:
    return np.array([word_vector(noun) for noun in sorted(_listed(name))])
