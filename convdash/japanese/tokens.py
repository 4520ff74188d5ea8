"""Morphological analysis with Sudachi."""

import threading
from functools import cache
from typing import Any, NamedTuple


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


class _Analyser(threading.local):
    """A Sudachi tokenizer keeps its buffers between calls, so each thread gets its own."""

    def __init__(self, dictionary: Any) -> None:
        self.tokenizer = dictionary.tokenizer()


@cache
def _analyser() -> _Analyser:
    from sudachipy import Dictionary

    return _Analyser(Dictionary(dict="core"))


def release_dictionary() -> None:
    """Unmap the 200 MB dictionary, whose pages stay resident once read. Mapping it again takes 30 ms."""
    _analyser.cache_clear()


def tokenize(text: str) -> list[Token]:
    """Split a text of up to a few thousand characters into words."""
    encodable = text.encode(errors="replace").decode()
    return [
        Token(
            surface=word.surface(),
            lemma=word.normalized_form(),
            reading=word.reading_form(),
            pos=word.part_of_speech(),
            start=word.begin(),
            end=word.end(),
            known=not word.is_oov(),
        )
        for word in _analyser().tokenizer.tokenize(encodable)
    ]
