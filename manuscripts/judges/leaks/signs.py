"""How likely a sentence is to give a claim away.

No one sign says so: a scene uses a secret's words, and a narrator explains many things. A leak does both at
once, close to the secret's subject, and mostly in words other than the secret's own.
"""

from collections.abc import Iterator
from functools import cache
from math import log
from pathlib import Path

from manuscripts.judges.leaks.evidence import Evidence
from manuscripts.judges.leaks.ideas import Idea
from manuscripts.judges.leaks.likeness import CLOSE, vector_of
from manuscripts.judges.leaks.stance import cue
from manuscripts.judges.wording import read_data

_BESIDE, _NEARBY = 2, 6
_LONG_SENTENCE, _MOST_ECHOES, _MOST_VERBS = 60, 5, 4
_UNRELATED, _RELATED = 0.25, 0.65
"""Between these, the likeness of two vectors says something."""
_MANNERS = ("irony", "disclosure", "reason", "cleft", "epithet", "pointing", "past", "deed")

Sign = tuple[str, float]


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = read_data(Path(__file__).with_name("signs.yaml"))
    return weights


def odds(evidence: Evidence, index: int) -> float:
    """As a logarithm."""
    return _weights()["prior"] + sum(_weights()[name] * size for name, size in read_signs(evidence, index))


def read_signs(evidence: Evidence, index: int) -> Iterator[Sign]:
    yield from _of_content(evidence, index)
    yield from _of_subject(evidence, index)
    yield from _of_manner(evidence, index)


def _of_content(evidence: Evidence, index: int) -> Iterator[Sign]:
    echoes = evidence.best[index]
    yield "weight", sum(it.weight for it in echoes) ** 0.5
    yield "share", evidence.share(echoes)
    yield "echoes", min(len(echoes), _MOST_ECHOES)
    yield "same_words", sum(it.idea.word == it.term.word and not it.term.is_person for it in echoes)
    yield "other_party", any(it.term.is_person for it in echoes)
    yield "point", max((it.likeness for it in echoes if evidence.is_its_point(it)), default=0)
    hearts = [it for it in echoes if it.likeness >= CLOSE and evidence.is_telling(it.term)]
    yield "heart", any(it.idea.word != it.term.word and it.idea.role in ("", "だ") for it in hearts)
    yield "heartless", evidence.has_a_heart and not any(evidence.is_telling(it.term) for it in echoes)
    terms = (it for it in evidence.claim.terms if not it.is_person)
    yield "drift", sum(_drift(term, evidence.episode.ideas[index]) for term in terms)


def _drift(term: Idea, ideas: list[Idea]) -> float:
    """How far the sentence leans towards a term, though no word of it may stand for that."""
    vector = vector_of(term.word)
    nearest = max((float(vector_of(it.word) @ vector) for it in ideas if not it.is_person), default=0)
    return min(max(nearest, _UNRELATED), _RELATED) - _UNRELATED


def _of_subject(evidence: Evidence, index: int) -> Iterator[Sign]:
    claim = evidence.claim
    yield "beside", not evidence.anchors.isdisjoint(range(index - _BESIDE, index + 1))
    yield "nearby", not evidence.anchors.isdisjoint(range(index - _NEARBY, index + 2))
    parties = {it.word for it in (*claim.terms, claim.subject) if it}
    topics = {it.word for it in evidence.episode.ideas[index] if it.is_person and it.role in ("は", "が")}
    yield "stranger", bool(topics - parties)


def _of_manner(evidence: Evidence, index: int) -> Iterator[Sign]:
    sentence = evidence.episode.sentences[index]
    yield from ((name, bool(cue(name).search(sentence.text))) for name in _MANNERS)
    yield "verbs", min(sum(it.pos[:2] == ("動詞", "一般") for it in sentence.tokens), _MOST_VERBS)
    yield "rambling", max(0, log(len(sentence.text) / _LONG_SENTENCE))
