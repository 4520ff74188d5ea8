"""One message, taken apart."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from convdash.japanese.cleaning import clean_line
from convdash.japanese.kana import fold
from convdash.japanese.tokens import Token, tokenize
from convdash.japanese.vectors import Vector, rarity, sentence_vector
from eavesdrop.listener.embedded.cues import find_cues
from eavesdrop.listener.embedded.facts import Fact, find_facts

_EACH_END = 90
"""A longer message is read at its start and its end, so that no message can make a decision slow."""
_NOT_PROSE = re.compile(r"https?://[!-~]+|`[^`]*`|<[@#:][!-~]*>|@[!-~]+")
_QUOTED = re.compile('「[^「」]*」|『[^『』]*』|"[^"]*"|“[^“”]*”')
_QUERY = re.compile("[がをにはもでの]?[?]|って(?:何|な[にん]|誰|ど|[?])|とは|というと|なんて")
_COMMON = 1.5
_RUN = re.compile(r"(.)\1{2,}")


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str
    tokens: tuple[Token, ...]
    facts: tuple[Fact, ...]
    cues: frozenset[str]
    """Like ``terms``, of the author's own words: what is quoted is someone else's."""
    terms: frozenset[str]
    """Words, pairs of words, runs of letters and how the line starts and ends."""
    meaning: Vector
    words: frozenset[str]
    """Its nouns, verbs and adjectives, but for the commonest."""
    queried: frozenset[str]
    """Nouns held up as a question: 屋根？ 在庫って何？"""


def parse_line(text: str) -> Line:
    text = _NOT_PROSE.sub(" ", clean_line(_ends(unicodedata.normalize("NFKC", text)))).strip()
    tokens = tuple(tokenize(text))
    quotes = [range(found.start() + 1, found.end() - 1) for found in _QUOTED.finditer(text)]
    own_words = [token for token in tokens if not any(token.start in quote for quote in quotes)]
    own_text = _QUOTED.sub("「」", text)
    return Line(
        text=text,
        tokens=tokens,
        facts=find_facts(text, tokens),
        cues=find_cues(own_text),
        terms=_terms(own_text, own_words),
        meaning=sentence_vector(own_words),
        words=frozenset(token.lemma for token in tokens if _is_telling(token)),
        queried=frozenset(
            token.lemma for token in tokens if token.pos[0] == "名詞" and _QUERY.match(text, token.end)
        ),
    )


def _is_telling(token: Token) -> bool:
    return token.pos[0] in ("名詞", "動詞", "形容詞") and not 0 < rarity(token.lemma) < _COMMON


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _EACH_END else f"{text[:_EACH_END]} {text[-_EACH_END:]}"


def _terms(text: str, tokens: list[Token]) -> frozenset[str]:
    words = ["^", *(_word(token) for token in tokens if token.pos[0] != "空白"), "$"]
    shapes = ["^", *(_shape(token) for token in tokens if token.pos[0] != "空白"), "$"]
    letters = "^" + _RUN.sub(r"\1\1", fold(text)) + "$"
    return frozenset(
        [f"w {word}" for word in words[1:-1]]
        + [f"w {first} {second}" for first, second in pairwise(words)]
        + [f"s {' '.join(shapes[start : start + 3])}" for start in range(len(shapes) - 2)]
        + [
            f"c {letters[start : start + size]}"
            for size in (2, 3)
            for start in range(len(letters) - size + 1)
        ]
    )


def _word(token: Token) -> str:
    return token.pos[1] if token.pos[1] in ("固有名詞", "数詞") else token.lemma


def _shape(token: Token) -> str:
    """The grammar without the subject matter: a command is a command whatever its verb."""
    if token.pos[0] in ("名詞", "動詞", "形容詞", "形状詞"):
        return token.pos[0] + token.pos[5][:2]
    return token.surface
