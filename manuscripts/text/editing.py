"""Changing words of the prose in its source, leaving the markup around them as the writer typed it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from manuscripts.text.comparing import Change, Piece, by_character
from manuscripts.text.prose import Notation, Prose
from manuscripts.text.reading import read_prose, settle, tidy
from manuscripts.text.writing import escape, write_words

_MOST_TRIES = 50
_HEADING_SIGNS = re.compile(r"#{1,6}[ \u3000\t]+|")


class Edit(NamedTuple):
    """``start`` and ``end`` are offsets in the prose."""

    start: int
    end: int
    words: str


class EditError(ValueError):
    """The markup is such that the change cannot be made without changing something else."""


def apply_edits(source: str, notation: Notation, edits: Iterable[Edit]) -> str:
    """Of edits that overlap, the later one in the text is made."""
    prose, settled = read_prose(source, notation), settle(notation, source)
    lines, expected, reached = source.split("\n"), prose.text, len(prose.text)
    for start, end, typed in sorted(edits, reverse=True):
        if end > reached:
            continue
        words, reached = tidy(typed), start
        first = prose.paragraphs[prose.paragraph_at(start)]
        last = prose.paragraphs[prose.paragraph_at(end)]
        edit = Edit(start - first.start, end - last.start, words)
        if first is last:
            changed = _within(lines[first.line], edit, settled)
        else:
            changed = _rewritten(lines[first.line], lines[last.line], edit, settled)
        lines[first.line : last.line + 1] = changed.split("\n")
        expected = expected[:start] + words + expected[end:]
    edited = "\n".join(lines)
    if read_prose(edited, notation).text != _as_prose(expected):
        raise EditError
    return edited


def _within(line: str, edit: Edit, notation: Notation) -> str:
    """Try the least change first. Reading the line again tells whether it was the right one."""
    before = read_prose(line, notation)
    expected = _as_prose(before.text[: edit.start] + edit.words + before.text[edit.end :])
    for candidate in islice(_splices(line, before, _narrowed(before.text, edit), notation), _MOST_TRIES):
        if read_prose(candidate, notation).text == expected:
            return candidate
    return _rewritten(line, line, _narrowed(before.text, edit), notation)


def _narrowed(text: str, edit: Edit) -> Edit:
    """Without the ends that stay the same, whose ruby can then stay too."""
    start, end, words = edit
    while end - start > 1 and words.startswith(text[start]):
        start, words = start + 1, words[1:]
    while end - start > 1 and words.endswith(text[end - 1]):
        end, words = end - 1, words[:-1]
    return Edit(start, end, words)


def _splices(line: str, before: Prose, edit: Edit, notation: Notation) -> Iterator[str]:
    if any(mark.start < edit.end and edit.start < mark.end for mark in before.marks):
        return  # The old reading would sit on the new words.
    old = before.text[edit.start : edit.end]
    place = line.find(old, edit.start)  # Markup only ever moves words to the right.
    while place >= 0:
        yield line[:place] + escape(edit.words, notation) + line[place + len(old) :]
        place = line.find(old, place + 1)


def _rewritten(first_line: str, last_line: str, edit: Edit, notation: Notation) -> str:
    head, tail = read_prose(first_line, notation), read_prose(last_line, notation)
    heading = None if notation is Notation.PLAIN else _HEADING_SIGNS.match(first_line)
    return (
        (heading[0] if heading else "")
        + write_words(head, 0, edit.start, head.marks, notation)
        + escape(edit.words, notation)
        + write_words(tail, edit.end, len(tail.text), tail.marks, notation)
    )


def _as_prose(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.split("\n") if line.strip())


def rewrite(source: str, notation: Notation, edit: Edit) -> str:
    """Replace a passage by its differences alone, so that the words which stay keep their ruby."""
    old = read_prose(source, notation).text[edit.start : edit.end]
    edits, position, removed, added = [], edit.start, 0, ""
    for change, text in (*by_character(old, edit.words), Piece(Change.KEPT, "")):
        if change is Change.KEPT:
            edits += [Edit(position, position + removed, added)] * bool(removed or added)
            position, removed, added = position + removed + len(text), 0, ""
        elif change is Change.REMOVED:
            removed += len(text)
        else:
            added += text
    try:
        return apply_edits(source, notation, edits)
    except EditError:
        return apply_edits(source, notation, [edit])
