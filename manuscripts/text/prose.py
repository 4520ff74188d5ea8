"""A manuscript as it is read: the words alone, with what its markup said kept beside them."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Notation(StrEnum):
    AUTO = "auto"
    """Aozora's where the text shows its signs; elsewhere, all markup that cannot be ordinary writing."""
    AOZORA = "aozora"
    NAROU = "narou"
    KAKUYOMU = "kakuyomu"
    PIXIV = "pixiv"
    PLAIN = "plain"


class Kind(StrEnum):
    TEXT = "text"
    HEADING = "heading"
    BREAK = "break"
    """A line of ornaments between scenes, such as ＊　＊　＊."""


class Mark(NamedTuple):
    """Ruby over a stretch of the prose or, with no reading, emphasis."""

    start: int
    end: int
    reading: str = ""


class Paragraph(NamedTuple):
    start: int
    end: int
    kind: Kind
    opens_scene: bool
    """Whether a heading, an ornament, a rule or a page break comes just before it."""
    line: int
    """Its line in the source, from 0."""
    blank_lines: int
    """How many precede it. They are kept for display and export, and mean nothing to a review."""


@dataclass(frozen=True, slots=True)
class Prose:
    """Every offset counts code points in ``text``, which holds one paragraph a line."""

    text: str
    paragraphs: tuple[Paragraph, ...]
    marks: tuple[Mark, ...] = ()
    title: str = ""
    """What an Aozora header called it."""

    def words_of(self, paragraph: Paragraph) -> str:
        return self.text[paragraph.start : paragraph.end]

    def paragraph_at(self, offset: int) -> int:
        """The index of the paragraph that holds an offset."""
        return max(0, bisect_right(self.paragraphs, offset, key=lambda paragraph: paragraph.start) - 1)

    def marks_in(self, paragraph: Paragraph) -> tuple[Mark, ...]:
        first, last = (
            bisect_right(self.marks, offset - 1, key=lambda mark: mark.start)
            for offset in (paragraph.start, paragraph.end)
        )
        return self.marks[first:last]
