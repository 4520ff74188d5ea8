"""The keys of written answers, such as ``why 原因 失敗``, and how well a question fits one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.questions import Question
from game.partner.embedded.hearing.wording import Wording, read
from game.partner.phrasebook import Ask

SAME_KIND = 3
KINDRED_KIND = 1
TELLING_WORD = 2
COMMON_WORD = 1

# 何 and どう can ask for anything (原因は何？ is a why), whereas どこ wants a place.
OPEN_KINDS = frozenset({Ask.WHAT, Ask.WHICH, Ask.HOW})
QUANTITIES = frozenset({Ask.MANY, Ask.LONG, Ask.PRICE})
_KINDRED = {
    Ask.WHAT: {Ask.WHICH, Ask.HOW},
    Ask.WHICH: {Ask.WHAT, Ask.HOW, Ask.WHERE},
    Ask.HOW: {Ask.WHAT, Ask.WHICH},
    Ask.WHERE: {Ask.WHICH},
    Ask.MANY: {Ask.LONG},
}


@dataclass(frozen=True, slots=True)
class Cue:
    kinds: frozenset[Ask]
    terms: tuple[Wording, ...]


@dataclass(frozen=True, slots=True)
class Fit:
    kind: int
    """Points for the kind of question."""
    words: int
    """Points for its words."""
    unexplained: frozenset[str]
    """Words of the question that nothing here accounts for: a sign that it is about something else."""


@lru_cache(maxsize=8192)
def parse_cue(key: str) -> Cue:
    kinds = frozenset(kind for kind in Ask if kind in key.split())
    return Cue(kinds, tuple(read(term) for term in key.split() if term not in kinds))


def measure_fit(question: Question, key: str, answer: str, *, given: frozenset[str]) -> Fit | None:
    """None for the wrong kind of answer. Words ``given`` by the scene could be in any question about it."""
    cue, asked = parse_cue(key), question.wording
    kind = _kind_points(question, cue, read(answer))
    if kind is None:
        return None
    common = given | lexicon().framing_words
    weak = given | lexicon().weak_cues
    terms = [term for term in cue.terms if mentions(asked, term)]
    cued = frozenset(
        word for word in asked.words for term in terms if word in term.lemmas or _overlap(word, term)
    )
    quoted = (asked.words & read(answer).words) - common - cued
    points = sum(COMMON_WORD if term.lemmas and term.lemmas <= weak else TELLING_WORD for term in terms)
    return Fit(kind, points + COMMON_WORD * len(quoted), unexplained=asked.words - common - cued - quoted)


def mentions(text: Wording, term: Wording) -> bool:
    """By dictionary form, inside a compound (パン in 食パン), as a counter (何階), or spelt in kana."""
    if term.text in text.lemmas or (term.lemmas and term.lemmas <= text.lemmas):
        return True
    if f"何{term.text}" in text.text:
        return True
    is_plain_kana = term.text == term.kana
    return (len(term.text) > 1 + is_plain_kana and term.text in text.text) or (
        len(term.kana) > 2 and term.kana in text.text
    )


def profile_entry(profile: Mapping[str, str], subject: str) -> str:
    return next((answer for key, answer in profile.items() if subject in key.split()), "")


def _overlap(word: str, term: Wording) -> bool:
    return term.text in word or word in term.text or read(word).kana in term.kana


def _kind_points(question: Question, cue: Cue, answer: Wording) -> int | None:
    kind = question.kind
    if kind is None:
        return 0
    if kind in cue.kinds:
        return SAME_KIND
    any_amount = lexicon().questions.any_amount.search(question.wording.text)
    if not cue.kinds.isdisjoint(QUANTITIES if any_amount else _KINDRED.get(kind, set())):
        return KINDRED_KIND
    if kind in QUANTITIES:
        return 0 if answer.has_number else None
    tolerated = {Ask.BACK, Ask.WHAT} if kind is Ask.WHY else {Ask.BACK}
    return 0 if kind in OPEN_KINDS or cue.kinds <= tolerated else None
