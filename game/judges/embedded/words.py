"""The words that the network reads: what was said, without how politely or loudly."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from convdash.japanese.tokens import Token, tokenize

MAX_WORDS = 64
UNKNOWN = 0
"""The number of a word outside the vocabulary, and of the empty row in each table."""

_REGISTER = frozenset({"です", "だ", "ます", "御", "御座る", "や", "ねん", "っす", "笑", "W", "WW", "WWW"})
_PLAIN_FORMS = {"ず": "ない", "へん": "ない", "俺": "私", "僕": "私", "本真": "本当", "!": "。", ",": "、"}
_SPACED_KANA = re.compile("[ぁ-ヿ][ \\u3000][ぁ-ヿ]")
_KANJI = re.compile("[一-鿿]")
_PUNCTUATION = frozenset("。、?")


class Role(IntEnum):
    OTHER = 0
    NOUN = 1
    NAME = 2
    VERB = 3
    ADJECTIVE = 4
    NUMBER = 5
    PRONOUN = 6
    PARTICLE = 7
    ENDING = 8
    AUXILIARY = 9
    INTERJECTION = 10
    ADVERB = 11
    PUNCTUATION = 12


CONTENT_ROLES = frozenset({Role.NOUN, Role.NAME, Role.VERB, Role.ADJECTIVE})

_ROLES = {
    "名詞": Role.NOUN,
    "固有名詞": Role.NAME,
    "動詞": Role.VERB,
    "形容詞": Role.ADJECTIVE,
    "形状詞": Role.ADJECTIVE,
    "数詞": Role.NUMBER,
    "代名詞": Role.PRONOUN,
    "助詞": Role.PARTICLE,
    "終助詞": Role.ENDING,
    "助動詞": Role.AUXILIARY,
    "助動詞語幹": Role.AUXILIARY,
    "感動詞": Role.INTERJECTION,
    "副詞": Role.ADVERB,
    "補助記号": Role.PUNCTUATION,
    "空白": Role.PUNCTUATION,
}


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Word(NamedTuple):
    form: str
    role: Role
    span: Span


@lru_cache(maxsize=8)
def read_tokens(text: str) -> Sequence[Token]:
    """Remembered for a moment, since the network and the lexicon each ask."""
    tokens = tokenize(text)
    if is_spaced_kana(text):
        return [token for token in tokens if not token.surface.isspace()]
    return tokens


def is_spaced_kana(text: str) -> bool:
    """Whether spaces part words, as a learner's do. Elsewhere they part sentences."""
    return bool(_SPACED_KANA.search(text)) and not _KANJI.search(text)


def plain_words(tokens: Sequence[Token]) -> list[Word]:
    """Drop politeness, laughter and emoji, so that 好きですか？ and 好き？😊 read the same.

    A network that saw them would learn to match the two speakers' styles, which says nothing of a reply.
    """
    words: list[Word] = []
    for token in tokens:
        form = _PLAIN_FORMS.get(token.lemma, token.lemma)
        role = _ROLES.get(token.pos[1], _ROLES.get(token.pos[0], Role.OTHER))
        if form in _REGISTER or not token.surface.strip(" \u3000"):
            continue
        if role is Role.PUNCTUATION:
            form = form if form in _PUNCTUATION else "。"
            if words and form == "?" and words[-1].form in ("か", "。"):
                words.pop()
            if not words or words[-1].role is Role.PUNCTUATION:
                continue
        words.append(Word(form, role, Span(token.start, token.end)))
    if words and words[-1].form == "。":
        words.pop()
    return words


class Vocabulary:
    """Numbers the words, commonest in chat first."""

    def __init__(self, forms: Sequence[str]) -> None:
        self._numbers = {form: number for number, form in enumerate(forms, start=UNKNOWN + 1)}

    def number(self, word: Word) -> int:
        return self._numbers.get(word.form) or self._numbers.get(word.form.lower(), UNKNOWN)

    def encode(self, words: Sequence[Word]) -> NDArray[np.int64]:
        """A row for each of the last words: its number, its role and its distance from the end."""
        kept = words[-MAX_WORDS:] or [Word("。", Role.PUNCTUATION, Span(0, 0))]
        return np.array([(self.number(word), word.role, len(kept) - n) for n, word in enumerate(kept, 1)])
