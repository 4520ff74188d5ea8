"""Morphological analysis with Sudachi."""

import threading
from functools import cache
from typing import Any, NamedTuple

_local = threading.local()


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


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="core")


def _tokenizer() -> Any:
    # A Sudachi tokenizer keeps its buffers between calls, so threads cannot share one.
    if not hasattr(_local, "tokenizer"):
        _local.tokenizer = _dictionary().tokenizer()
    return _local.tokenizer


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
        for word in _tokenizer().tokenize(encodable)
    ]
