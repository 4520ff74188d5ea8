"""Vectors for the meaning of words, and of sentences as the sum of their words."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from convdash.japanese.tokens import Token

Vector = NDArray[np.float32]

WORDS = Path(__file__).parent / "data" / "words.npz"
TABLES = ("forms", "meanings", "rarity")
_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞"})


@cache
def word_tables() -> dict[str, NDArray[Any]]:
    """``forms``, and the ``meanings`` and ``rarity`` of each, after a first row for the unknown word."""
    with np.load(WORDS, allow_pickle=False) as tables:
        return dict(tables)


@cache
def _rows() -> dict[str, int]:
    return {form: row for row, form in enumerate(word_tables()["forms"].tobytes().decode().split("\n"), 1)}


def _unit(vector: NDArray[Any]) -> Vector:
    floats = vector.astype(np.float32)
    scaled: Vector = floats / np.sqrt(floats @ floats + np.float32(1e-6))
    return scaled


def word_vector(lemma: str) -> Vector:
    """At unit length, or zeros for a word that has none."""
    return _unit(word_tables()["meanings"][_rows().get(lemma, 0)])


def rarity(lemma: str) -> float:
    """The negative log of the share of chats that use a word: near 0 for する, and about 9 at most."""
    return float(word_tables()["rarity"][_rows().get(lemma, 0)])


def sentence_vector(tokens: Iterable[Token]) -> Vector:
    """The content words' vectors, the rare ones counting most. At unit length, or zeros."""
    rows = [_rows().get(token.lemma, 0) for token in tokens if token.pos[0] in _CONTENT]
    meanings = word_tables()["meanings"][rows].astype(np.float32)
    lengths = np.sqrt(np.square(meanings).sum(axis=1) + 1e-6)
    return _unit((word_tables()["rarity"][rows] / lengths) @ meanings)
