"""The words that say what a text is about."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from convdash.japanese.tokens import Token, tokenize
from game.partner.embedded.hearing.lexicon import lexicon

_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
_NUMERAL = re.compile(r"[\d二三四五六七八九十百千万半]|一(?![緒番応杯])")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    kana: str
    lemmas: frozenset[str]
    """Every content word, in one spelling."""
    words: frozenset[str]
    """The lemmas without those that fit any subject, such as する and こと."""
    nouns: frozenset[str]
    has_number: bool

    @classmethod
    def of(cls, text: str, tokens: Sequence[Token]) -> Self:
        lists = lexicon()
        patterns = lists.questions.implied_words
        implied = {word: match for word in patterns if (match := patterns[word].search(text))}
        lemmas, nouns = set(implied), set(implied)
        for index, token in enumerate(tokens):
            if any(match.start() <= token.start < match.end() for match in implied.values()):
                continue
            lemma = lists.same_as.get(token.lemma, token.lemma)
            if _has_content(token, previous=tokens[index - 1] if index else None):
                lemmas.add(lemma)
                if token.pos[0] == "名詞":
                    nouns.add(lemma)
        return cls(
            text=text,
            kana="".join(token.reading for token in tokens).translate(_TO_HIRAGANA),
            lemmas=frozenset(lemmas),
            words=frozenset(lemmas - lists.empty_words),
            nouns=frozenset(nouns - lists.empty_words),
            has_number=bool(_NUMERAL.search(text)),
        )


@lru_cache(maxsize=16384)
def read(text: str) -> Wording:
    """The wording of a written line, cue or answer. These recur on every turn, hence the cache."""
    normal = unicodedata.normalize("NFKC", text)
    return Wording.of(normal, tokenize(normal))


def _has_content(token: Token, *, previous: Token | None) -> bool:
    # The 見る of 食べてみる is grammar, not seeing, and the 時間 of 何時間 is part of the question word.
    if previous and "接続助詞" in previous.pos and "非自立可能" in token.pos:
        return False
    if previous and previous.lemma == "何" and token.pos[0] == "名詞":
        return False
    return token.pos[0] in _CONTENT or token.lemma == "又"
