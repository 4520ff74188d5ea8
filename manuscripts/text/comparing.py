"""The difference between two texts, by line and then by character."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz.distance import Indel

_CONTEXT = 1
_FINEST = 25_000_000
"""Lining two texts up takes memory by the product of their lengths."""
_SHORTEST_MATCH = 3


class Change(StrEnum):
    KEPT = "kept"
    REMOVED = "removed"
    ADDED = "added"
    OMITTED = "omitted"
    """Unchanged lines that are far from any change."""


class Piece(NamedTuple):
    change: Change
    text: str


def compare(old: str, new: str) -> list[Piece]:
    """Empty where they are the same."""
    if old == new:
        return []
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    pieces: list[Piece] = []
    removed = added = ""
    for tag, start, end, new_start, new_end in _align(before, after):
        if tag != "equal":
            removed, added = removed + "".join(before[start:end]), added + "".join(after[new_start:new_end])
            continue
        pieces += by_character(removed, added)
        removed = added = ""
        head = before[start:end][: _CONTEXT * bool(start or new_start)]
        is_last = (end, new_end) == (len(before), len(after))
        tail = [] if is_last else before[start + len(head) : end][-_CONTEXT:]
        omitted = [Piece(Change.OMITTED, "")] * (len(head) + len(tail) < end - start)
        pieces += [Piece(Change.KEPT, "".join(head)), *omitted, Piece(Change.KEPT, "".join(tail))]
    pieces += by_character(removed, added)
    return [piece for piece in pieces if piece.text or piece.change is Change.OMITTED]


def _align(old: str | list[str], new: str | list[str]) -> list[tuple[str, int, int, int, int]]:
    finest = _FINEST if isinstance(old, str) else _FINEST * 16
    if len(old) * len(new) > finest:
        return [("replace", 0, len(old), 0, len(new))]
    return Indel.opcodes(old, new).as_list()


def by_character(old: str, new: str) -> Iterator[Piece]:
    removed = added = ""
    for tag, start, end, new_start, new_end in _align(old, new):
        # A particle that two different sentences happen to share would only cut the change into crumbs.
        if tag == "equal" and (end - start >= _SHORTEST_MATCH or not start or end == len(old)):
            yield from (Piece(Change.REMOVED, removed), Piece(Change.ADDED, added))
            yield Piece(Change.KEPT, old[start:end])
            removed = added = ""
        else:
            removed, added = removed + old[start:end], added + new[new_start:new_end]
    yield from (Piece(Change.REMOVED, removed), Piece(Change.ADDED, added))
