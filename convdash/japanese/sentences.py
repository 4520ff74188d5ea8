"""Finding sentences and quotations. Offsets count code points."""

import re
from collections.abc import Iterator
from typing import NamedTuple

CLOSERS = {
    "「": "」",
    "『": "』",
    "（": "）",
    "(": ")",
    "“": "”",
    "〝": "〟",
    "【": "】",
    "〈": "〉",
    "｢": "｣",
}
_CLOSING = re.escape("".join(CLOSERS.values()))
_BRACKET = re.compile(f"[{re.escape(''.join(CLOSERS))}{_CLOSING}]")
# ！ or ？ before a quoting particle, as in 本当か？と訊いた, does not end the sentence.
_STOP = re.compile(
    rf"(?:[。｡]|(?<![\d０-９Ａ-ｚ])．|[！？!?‼⁇⁈⁉]++(?!と(?![こてにもりん])|って))[。！？!?{_CLOSING}]*+"
)


class Span(NamedTuple):
    start: int
    end: int


class Quotation(NamedTuple):
    """An outermost pair of brackets, both included. One that is never closed runs to the end."""

    start: int
    end: int
    closed: bool


def find_quotations(text: str) -> Iterator[Quotation]:
    opener, start, depth = "", 0, 0
    for found in _BRACKET.finditer(text):
        if not depth:
            if found[0] in CLOSERS:
                opener, start, depth = found[0], found.start(), 1
        elif found[0] == opener:
            depth += 1
        elif found[0] == CLOSERS[opener] and not (depth := depth - 1):
            yield Quotation(start, found.end(), True)
    if depth:
        yield Quotation(start, len(text), False)


def split_sentences(text: str) -> Iterator[Span]:
    """Split at every stop, inside brackets too. Space between sentences belongs to neither."""
    start = 0
    for end in (*(found.end() for found in _STOP.finditer(text)), len(text)):
        piece = text[start:end]
        if piece.strip():
            yield Span(end - len(piece.lstrip()), start + len(piece.rstrip()))
        start = end
