"""How far one word can stand for another."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from manuscripts.judges.leaks.ideas import Idea, thesaurus
from manuscripts.judges.spelling.phrases import KANJI

if TYPE_CHECKING:
    from convdash.japanese.vectors import Vector

SAME, CLOSE, AKIN, FAINT = 1.0, 0.75, 0.5, 0.4
"""A synonym, a neighbour by the vectors, a word that shares its only kanji, and any looser tie."""
_CLOSE_VECTORS, _NEAR_VECTORS = 0.65, 0.5
_LONGEST_WORD = 12
_ENDINGS = "子的性化入出一分"
"""Kanji that 養子 and 椅子 share to no purpose."""


@lru_cache(maxsize=20_000)
def vector_of(word: str) -> "Vector":
    """The vectors come from chat and lack a novel's rarer words, so 皇太后 is the sum of its pieces."""
    from convdash.japanese.vectors import word_vector

    if (vector := word_vector(word)).any():
        return vector
    for start in (found.start() for found in KANJI.finditer(word[:_LONGEST_WORD])):
        for piece in sorted({word[start : start + length] for length in (1, 2, 3)} - thesaurus().light):
            vector = vector + word_vector(piece) * len(piece)
    scaled: Vector = vector / (float(vector @ vector) ** 0.5 or 1)
    return scaled


class Vocabulary:
    """An episode's words, any of which may echo a word of a secret."""

    def __init__(self, ideas: Iterable[Idea]) -> None:
        import numpy as np  # With the vectors, a third of a second that a work with no secrets is spared.

        self._echoes: dict[str, dict[str, float]] = {}
        self._ideas = list({idea.word: idea for idea in ideas if not idea.is_person}.values())
        self._vectors = np.array([vector_of(idea.word) for idea in self._ideas])
        self._by_notion, self._by_letter, self._by_stem = (
            defaultdict[str, list[Idea]](list) for _ in range(3)
        )
        for idea in self._ideas:
            self._by_stem[idea.stem].append(idea)
            for letter in idea.word:
                self._by_letter[letter].append(idea)
            for notion in idea.notions:
                self._by_notion[notion].append(idea)

    def echoing(self, term: Idea) -> dict[str, float]:
        if term.is_person or not self._ideas:
            return {term.word: SAME}
        if term.word not in self._echoes:
            same = [idea.word for notion in term.notions for idea in self._by_notion[notion]]
            self._echoes[term.word] = self._guessed(term) | dict.fromkeys([term.word, *same], SAME)
        return self._echoes[term.word]

    def _guessed(self, term: Idea) -> dict[str, float]:
        """Vectors put 父 beside 兄, so the thesaurus has the last word on what it knows."""
        if term.notions & thesaurus().kin:
            return {}
        akin = [*self._by_letter[term.stem], *(it for letter in term.word for it in self._by_stem[letter])]
        likenesses = self._vectors @ vector_of(term.word)
        [close], [near] = (likenesses >= _CLOSE_VECTORS).nonzero(), (likenesses >= _NEAR_VECTORS).nonzero()
        letters = (
            it for it in term.word if KANJI.match(it) and it not in thesaurus().light and it not in _ENDINGS
        )
        faint = [
            *(self._ideas[row] for row in near.tolist()),
            *(it for letter in letters for it in self._by_letter[letter]),
        ]
        guesses = [(idea, FAINT) for idea in faint] + [(idea, AKIN) for idea in akin]
        guesses += [(self._ideas[row], CLOSE) for row in close.tolist()]
        is_telling = term.notions & thesaurus().telling
        found = {it.word: FAINT if is_telling and it.notions else likeness for it, likeness in guesses}
        heads = (idea.word for idea in akin if len(idea.word) > 1 and term.word.endswith(idea.word))
        return found | dict.fromkeys(heads, CLOSE)  # The 壊す of 取り壊す.
