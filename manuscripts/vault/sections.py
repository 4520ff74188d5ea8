"""The sections of an entry's notes, some of which are secret."""

import re
from collections.abc import Iterator
from typing import NamedTuple

HIDDEN_HEADING = "隠し設定"
_HEADING = re.compile(r"(#{1,6})[ \u3000\t]+(.*)")
_LEVEL = re.compile(r"<!--\s*ai_visibility:\s*([0-3])\s*-->")


class NoteLine(NamedTuple):
    text: str
    headings: tuple[str, ...]
    """The headings above it, outermost first."""
    level: int | None
    """Its visibility, where it or a section around it has one."""
    is_heading: bool


def read_notes(body: str) -> Iterator[NoteLine]:
    around: list[tuple[int, str, int | None]] = []
    for heading, lines in _blocks(body):
        marked = _LEVEL.search("\n".join([heading[0] if heading else "", *lines]))
        depth, name = (len(heading[1]), _LEVEL.sub("", heading[2]).strip()) if heading else (7, "")
        around = [section for section in around if section[0] < depth]
        inherited = around[-1][2] if around else None
        level = int(marked[1]) if marked else 0 if name == HIDDEN_HEADING else inherited
        around.append((depth, name, level))
        names = tuple(section[1] for section in around)
        if heading:
            yield NoteLine(name, names, level, is_heading=True)
        for line in lines:
            if text := _LEVEL.sub("", line).strip():
                yield NoteLine(text, names, level, is_heading=False)


def _blocks(body: str) -> list[tuple[re.Match[str] | None, list[str]]]:
    blocks: list[tuple[re.Match[str] | None, list[str]]] = [(None, [])]
    for line in body.split("\n"):
        if heading := _HEADING.match(line):
            blocks.append((heading, []))
        else:
            blocks[-1][1].append(line)
    return blocks
