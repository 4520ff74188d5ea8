"""How far one word can stand for another."""

from collections.abc import Iterable

from manuscripts.judges.leaks.ideas import Idea, thesaurus

SAME, CLOSE, AKIN = 1.0, 0.75, 0.5
_CLOSE_VECTORS = 0.65


class Vocabulary:
    """An episode's words, any of which may echo a word of a secret."""

    def __init__(self, ideas: Iterable[Idea]) -> None:
        import numpy as np  # With the vectors, a third of a second that a work with no secrets is spared.

        from convdash.japanese.vectors import word_vector

        self._vector_of = word_vector
        self._ideas = list({idea.word: idea for idea in ideas if not idea.is_person}.values())
        self._vectors = np.array([word_vector(idea.word) for idea in self._ideas])

    def echoing(self, term: Idea) -> dict[str, float]:
        if term.is_person or not self._ideas:
            return {term.word: SAME}
        cosines = (self._vectors @ self._vector_of(term.word)).tolist()
        stem = term.stem
        rated = (
            (it.word, _likeness(term, stem, it, cosine))
            for it, cosine in zip(self._ideas, cosines, strict=True)
        )
        return {word: likeness for word, likeness in rated if likeness}


def _likeness(term: Idea, stem: str, idea: Idea, cosine: float) -> float:
    if term.word == idea.word or term.notions & idea.notions:
        return SAME
    # Vectors put 父 beside 兄 and 生きる beside 死ぬ, so the thesaurus has the last word on what it knows.
    known = thesaurus()
    if term.notions & known.kin or (term.notions & known.telling and idea.notions):
        return 0
    if cosine >= _CLOSE_VECTORS:
        return CLOSE
    return AKIN if (stem and stem in idea.word) or (idea.word[0] in term.word and idea.stem) else 0
