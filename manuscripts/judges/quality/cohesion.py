"""Shared words between neighbouring passages, against what the same passages share in any order."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from manuscripts.judges.quality.draft import Line

_GRAMMAR = frozenset({"為る", "居る", "有る", "成る", "こと", "無い"})
_MEANINGFUL = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})


class Cohesion(NamedTuple):
    excess: float
    """What neighbours share, less what they would if shuffled."""
    spread: float
    """How far shuffling alone moves it: about one standard deviation."""


def topics(lines: Sequence[Line]) -> set[str]:
    return {token.lemma for line in lines for token in line.content}


def spoken_topics(lines: Sequence[Line]) -> set[str]:
    """Talk turns on light words such as 来る too. A first kanji stands for its word, so 歌う takes up 歌."""
    return {
        token.lemma[0] if token.lemma >= "一" else token.lemma
        for line in lines
        for token in line.sentence.tokens
        if token.pos[0] in _MEANINGFUL and token.lemma not in _GRAMMAR
    }


def cohesion(passages: Sequence[set[str]], *, by_size: bool = False) -> Cohesion:
    """A word counts for less the more passages have it and, ``by_size``, the longer they are."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for index, words in enumerate(passages):
        for word in words:
            places[word].append(index)
    weights = [(len(words) + 5) ** -0.5 if by_size else 1 for words in passages]
    chance = 2 / max(2, len(passages))
    excess = variance = 0.0
    for found in places.values():
        if (others := len(found) - 1) == 0:
            continue
        near = sum([weights[a] * weights[b] for a, b in pairwise(found) if b - a == 1])
        own = [weights[index] for index in found]
        pairs = (sum(own) ** 2 - math.hypot(*own) ** 2) / 2
        excess += (near - chance * pairs) / others
        variance += chance * (pairs / others) ** 2 / (others * len(found) / 2)
    return Cohesion(excess, math.sqrt(variance))
