"""Choosing the words that the network knows, and what it knows of each before it trains."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from game.judges.embedded.network import Vector, Weights
from game.judges.embedded.words import Word
from game.judges.training.chive import WordVectors

_PRETRAINED_WORDS = 100_000
_MEANING_WIDTH = 256
_CHATS_TO_LEARN_A_WORD = 8


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Each array has a row for the unknown word, then one for each of ``forms``."""

    forms: list[str]
    learned: int
    """How many rows are of words common enough in chat to get an embedding of their own."""
    rarity: Vector
    meaning_rows: NDArray[np.uint16]
    meanings: NDArray[np.int8]

    def as_weights(self) -> Weights:
        return {
            "forms": np.frombuffer("\n".join(self.forms).encode(), np.uint8),
            "rarity": self.rarity.astype(np.float16),
            "meaning_rows": self.meaning_rows,
            "meanings": self.meanings,
        }


def build_dictionary(chats: Sequence[Sequence[Sequence[Word]]], pretrained: WordVectors) -> Dictionary:
    counts = Counter(form for chat in chats for form in {word.form for line in chat for word in line})
    by_use = sorted(counts, key=lambda form: (-counts[form], form))
    common = [form for form in by_use if counts[form] >= _CHATS_TO_LEARN_A_WORD]
    rare = [form for form in by_use if form in pretrained.rows]
    candidates = dict.fromkeys([*common, *rare, *islice(pretrained.rows, _PRETRAINED_WORDS)])
    forms = [form for form in candidates if "\n" not in form]
    return Dictionary(
        forms=forms,
        learned=len(common) + 1,
        rarity=np.log(len(chats) / (1 + np.array([0, *(counts[form] for form in forms)]))).clip(min=0),
        meaning_rows=np.array([0, *(pretrained.rows.get(form, -1) + 1 for form in forms)], np.uint16),
        meanings=_compress(pretrained.vectors),
    )


def _compress(vectors: Vector) -> NDArray[np.int8]:
    """Keep the main directions at a byte each, under a first row of zeros. Lengths are not kept."""
    centred = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    centred -= centred.mean(axis=0)
    _, directions = np.linalg.eigh(np.cov(centred.T))
    reduced = centred @ directions[:, -_MEANING_WIDTH:]
    scaled = np.rint(reduced * 127 / np.abs(reduced).max(axis=1, keepdims=True))
    return np.vstack([np.zeros(scaled.shape[1]), scaled]).astype(np.int8)
