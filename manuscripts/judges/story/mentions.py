"""Where the bible's people and places are named."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import any_of, cue, words
from manuscripts.judges.story.spots import Spot, find, is_nominal
from manuscripts.text.analysis import Analysis

_KATAKANA = re.compile("[ァ-ヶー]")


class Mention(NamedTuple):
    spot: Spot
    name: str
    """Empty where the words could mean either of two."""


class Mentions:
    def __init__(self, analysis: Analysis, spellings: dict[str, str]) -> None:
        self.all = list(_find(analysis, spellings)) if spellings else []

    def between(self, start: int, end: int) -> list[Mention]:
        first, last = (bisect_left(self.all, at, key=lambda it: it.spot.start) for at in (start, end))
        return self.all[first:last]

    def beside(self, spot: Spot, reach: int) -> list[Mention]:
        """Those in the same sentence, the nearest first."""
        near = self.between(spot.start - reach, spot.end + reach)
        own = [it for it in near if it.spot.sentence is spot.sentence]
        return sorted(own, key=lambda it: abs(it.spot.start - spot.start))


def _find(analysis: Analysis, spellings: dict[str, str]) -> Iterator[Mention]:
    held: Mention | None = None
    for spot, found in find(analysis, re.compile(any_of(spellings))):
        name = spellings[found[0]]
        if held and held.spot.end == spot.start and held.name in (name, ""):
            held = Mention(Spot(spot.sentence, held.spot.start, spot.end), name)
        elif _stands_alone(spot) and not _is_another(spot):
            yield from [held] if held else []
            held = Mention(spot, name)
    yield from [held] if held else []


def _stands_alone(spot: Spot) -> bool:
    """蓮 is not in 蓮根, nor リン in リンゴ, nor 白石 in 白石家."""
    text, before, after = spot.words, spot.before[-1:], spot.after[:1]
    if _KATAKANA.match(text) and _KATAKANA.match(before):
        return False
    if _KATAKANA.match(text[-1]):
        return not _KATAKANA.match(after) and not spot.precedes("not_the_person")
    if spot.precedes("not_the_person"):
        return False
    ends = bool(spot.precedes("title")) or any(token.end == spot.end for token in spot.tokens)
    return len(text) > 3 or (spot.opens_a_word and ends)


def _is_another(spot: Spot) -> bool:
    """An alias that is a common noun may mean someone else: 別の先生, 田中先生."""
    if not spot.tokens or any(token.pos[1] == "固有名詞" or not token.known for token in spot.tokens):
        return False
    previous = spot.preceding[-1:]
    compound = any(is_nominal(it) and it.pos[2] != "副詞可能" and it.pos[0] != "接頭辞" for it in previous)
    is_a_role = spot.words in words("roles") or bool(cue("person").fullmatch(spot.words))
    is_placed = is_a_role and spot.words not in words("roles") and spot.follows("of_an_institution")
    return bool(spot.follows("another") or is_placed) or (compound and is_a_role)
