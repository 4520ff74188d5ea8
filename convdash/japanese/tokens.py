"""Morphological analysis with Sudachi."""

import re
import threading
from functools import cache
from typing import Any, NamedTuple

# Sudachi takes 49,149 bytes a call, and may expand what it is given: ㍿ becomes four kanji.
_LONGEST_CALL = 700
_SELECTORS = re.compile("(?<=[㐀-鿿豈-\ufaff\U00020000-\U0003134f])[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LAST_PAUSE = re.compile(r".*[、。！？!?\s]", re.DOTALL)
_WORDS_REMEMBERED = 50_000


class Token(NamedTuple):
    """One word. ``start`` and ``end`` count code points in the analysed text."""

    surface: str
    lemma: str
    """The dictionary form with its spelling normalised: すごかっ and 凄い are both 凄い."""
    reading: str
    pos: tuple[str, ...]
    """Sudachi's six fields: four levels of part of speech, conjugation type and conjugation form."""
    start: int
    end: int
    known: bool
    base: str
    """The dictionary form as it was spelt: すごかっ is すごい."""


class _Analyser(threading.local):
    """A Sudachi tokenizer keeps its buffers between calls, so each thread gets its own."""

    def __init__(self, dictionary: Any) -> None:
        self.dictionary, self.tokenizer = dictionary, dictionary.tokenizer()


@cache
def _analyser() -> _Analyser:
    from sudachipy import Dictionary

    return _Analyser(Dictionary(dict="core"))


def listed_readings(word: str) -> list[str]:
    """Each reading that the dictionary has for a common word, where ``tokenize`` gives the likeliest."""
    entries = _analyser().dictionary.lookup(word)
    return [entry.reading_form() for entry in entries if entry.part_of_speech()[1] != "固有名詞"]


def release_dictionary() -> None:
    """Unmap the 200 MB dictionary, whose pages stay resident once read. Mapping it again takes 30 ms."""
    _analyser.cache_clear()


_seen: dict[tuple[str, int], tuple[str, str, str, tuple[str, ...], bool, str]] = {}
"""Asking Sudachi for a word's fields costs as much as finding the word, and makes new strings each time."""


def tokenize(text: str, offset: int = 0) -> list[Token]:
    """Split a text of any length into words, placed as if it began at ``offset``."""
    tokens: list[Token] = []
    start = 0
    while start < len(text):
        end = start + _LONGEST_CALL
        if end < len(text) and (paused := _LAST_PAUSE.match(text, start, end)):
            end = paused.end()
        piece = text[start:end].encode(errors="replace").decode()
        tokens += (_skipping_selectors if _SELECTORS.search(piece) else _analyse)(piece, offset + start)
        start = end
    return tokens


def _analyse(text: str, start: int) -> list[Token]:
    if len(_seen) > _WORDS_REMEMBERED:
        _seen.clear()
    tokens = []
    for word in _analyser().tokenizer.tokenize(text):
        key = (word.surface(), word.word_id())
        if (fields := _seen.get(key)) is None:
            fields = _seen[key] = (
                key[0],
                word.normalized_form(),
                word.reading_form(),
                word.part_of_speech(),
                not word.is_oov(),
                word.dictionary_form(),
            )
        surface, lemma, reading, pos, known, base = fields
        end = start + len(surface)
        tokens.append(tuple.__new__(Token, (surface, lemma, reading, pos, start, end, known, base)))
        start = end
    return tokens


def _skipping_selectors(text: str, offset: int) -> list[Token]:
    """A variation selector chooses a kanji's shape, and would split its word in two."""
    skipped = {found.start() for found in _SELECTORS.finditer(text)}
    places = [offset + place for place in range(len(text) + 1) if place not in skipped]
    return [
        token._replace(start=places[token.start], end=places[token.end])
        for token in _analyse(_SELECTORS.sub("", text), 0)
    ]
