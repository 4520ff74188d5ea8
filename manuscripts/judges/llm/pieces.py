"""Cutting prose to fit a call, and finding in it the words that a model says are there."""

from collections.abc import Iterator
from typing import NamedTuple

from convdash.japanese.sentences import Span

_EDGES = ("\n", "。", "、")
_AROUND_A_QUOTE = ' \u3000\n「」『』"“”…'
_SHORTEST_QUOTE = 2


class Piece(NamedTuple):
    start: int
    text: str

    def locate(self, quote: str) -> Span | None:
        """Where in the whole prose. Models put brackets and ellipses around what they quote."""
        for words in (quote.strip(), quote.strip(_AROUND_A_QUOTE)):
            if len(words) >= _SHORTEST_QUOTE and (place := self.text.find(words)) >= 0:
                return Span(self.start + place, self.start + place + len(words))
        return None


def cut(text: str, size: int) -> list[Piece]:
    """Pieces of much the same length, cut between paragraphs unless one paragraph is too long by itself."""
    return [Piece(start, text[start:end]) for start, end in _spans(text, size) if text[start:end].strip()]


def _spans(text: str, size: int) -> Iterator[Span]:
    start = 0
    while (left := len(text) - start) > size:
        # Aiming at an even share keeps the last piece from being a scrap that no one could judge.
        share = start + left // -(-left // size)
        edges = (
            place + 1
            for edge in _EDGES
            for place in (text.find(edge, share, start + size), text.rfind(edge, start, share))
        )
        end = next((edge for edge in edges if edge > start), start + size)
        yield Span(start, end)
        start = end
    yield Span(start, len(text))
