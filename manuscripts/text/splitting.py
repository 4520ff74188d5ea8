"""Cutting a whole novel into episodes at its headings."""

from itertools import groupby, pairwise
from typing import NamedTuple

from manuscripts.text.prose import Kind, Notation, Paragraph
from manuscripts.text.reading import read_prose, settle

_OPENING = 60


class Part(NamedTuple):
    title: str
    source: str
    notation: Notation
    length: int
    opening: str


def split_at_headings(source: str, notation: Notation) -> list[Part]:
    """Headings with nothing between them make one title. Text before the first is a part without one."""
    prose, lines, settled = read_prose(source, notation), source.split("\n"), settle(notation, source)
    runs = [list(run) for _, run in groupby(prose.paragraphs, key=lambda it: it.kind is Kind.HEADING)]
    if len(runs) > 1 and _is_heading(runs[-1]):
        runs[-2:] = [runs[-2] + runs[-1]]
    parts = []
    for (headings, body), following in zip(pairwise([[], *runs]), [*runs[1:], []], strict=False):
        if not _is_heading(body):
            first = headings[-1].line + 1 if headings else body[0].line
            end = following[0].line if following else body[-1].line + 1
            part = Part(
                title=" ".join(prose.words_of(heading).strip() for heading in headings),
                source="\n".join(lines[first:end]).strip("\n") + "\n",
                notation=settled,
                length=body[-1].end - body[0].start,
                opening=prose.words_of(body[0]).strip()[:_OPENING],
            )
            parts.append(part)
    return parts


def _is_heading(run: list[Paragraph]) -> bool:
    return run[0].kind is Kind.HEADING
