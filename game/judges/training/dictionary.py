"""Choosing the words that the network knows, and what it knows of each before it trains."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.judges.embedded.network import Vector, Weights
from game.judges.embedded.words import Word
from game.judges.training.meanings import Encoder, find_meanings

_CHATS_TO_LEARN_A_WORD = 8


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Each array has a row for the unknown word, then one for each of ``forms``."""

    forms: list[str]
    learned: int
    """How many rows are of words common enough in chat to get an embedding of their own."""
    rarity: Vector
    meanings: NDArray[np.int8]

    def as_weights(self) -> Weights:
        return {
            "forms": np.frombuffer("\n".join(self.forms).encode(), np.uint8),
            "rarity": self.rarity.astype(np.float16),
            "meanings": self.meanings,
        }


def build_dictionary(chats: Sequence[Sequence[Sequence[Word]]], encoder: Encoder) -> Dictionary:
    counts = Counter(form for chat in chats for form in {word.form for line in chat for word in line})
    by_use = sorted(counts, key=lambda form: (-counts[form], form))
    forms = [form for form in dict.fromkeys([*by_use, *encoder.own_words()]) if "\n" not in form]
    common = sum(counts[form] >= _CHATS_TO_LEARN_A_WORD for form in forms)
    return Dictionary(
        forms=forms,
        learned=common + 1,
        rarity=np.log(len(chats) / (1 + np.array([0, *(counts[form] for form in forms)]))).clip(min=0),
        meanings=_compress(find_meanings(forms, chats, encoder, common=common)),
    )


def _compress(vectors: Vector) -> NDArray[np.int8]:
    """A byte for each number, under a first row of zeros. Lengths are not kept."""
    scaled = np.rint(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True))
    return np.vstack([np.zeros(scaled.shape[1]), scaled]).astype(np.int8)
