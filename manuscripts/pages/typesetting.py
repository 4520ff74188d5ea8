"""A manuscript as HTML, with ruby and findings. No offset reaches the browser, which counts in UTF-16."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from manuscripts.reports.notes import Note
from manuscripts.text.prose import Mark, Paragraph, Prose


def typeset(prose: Prose, notes: Sequence[Note] = ()) -> SafeString:
    touching: defaultdict[int, list[Note]] = defaultdict(list)
    for note in notes:
        if note.paragraph:
            for index in range(note.paragraph - 1, prose.paragraph_at(note.finding.end - 1) + 1):
                touching[index].append(note)
    return mark_safe(
        "\n".join(
            format_html(
                '<p id="p-{}" class="{}{}">{}</p>',
                index + 1,
                paragraph.kind,
                " apart" if paragraph.blank_lines or paragraph.opens_scene else "",
                mark_safe("".join(_runs(prose, paragraph, touching[index]))),
            )
            for index, paragraph in enumerate(prose.paragraphs)
        )
    )


def _runs(prose: Prose, paragraph: Paragraph, notes: list[Note]) -> Iterator[str]:
    """Cut wherever a mark or a finding begins or ends, but never inside ruby, which is highlighted whole."""
    marks = prose.marks_in(paragraph)
    mark_at = {place: mark for mark in marks for place in range(mark.start, mark.end)}
    edges = {edge for note in notes for edge in (note.finding.start, note.finding.end)}
    cuts = {edge for edge in edges if edge not in mark_at or not mark_at[edge].reading}
    cuts |= {paragraph.start, paragraph.end, *(edge for mark in marks for edge in mark[:2])}
    waiting, over = sorted(notes, key=lambda note: -note.finding.start), list[Note]()
    for start, end in pairwise(sorted(cut for cut in cuts if paragraph.start <= cut <= paragraph.end)):
        while waiting and waiting[-1].finding.start < end:
            over.append(note := waiting.pop())
            if note.finding.start >= paragraph.start:
                yield format_html('<span id="at-{}"></span>', note.index)
        over = [note for note in over if note.finding.end > start]
        yield _highlighted(_words(prose.text[start:end], mark_at.get(start)), over)


def _words(text: str, mark: Mark | None) -> SafeString:
    if mark is None:
        return escape(text)
    if mark.reading:
        return format_html("<ruby>{}<rp>（</rp><rt>{}</rt><rp>）</rp></ruby>", text, mark.reading)
    return format_html("<em>{}</em>", text)


def _highlighted(words: SafeString, notes: list[Note]) -> SafeString:
    if not notes:
        return words
    first = min(
        notes, key=lambda note: (-note.finding.severity.weight, note.finding.end - note.finding.start)
    )
    return format_html(
        '<a href="#note-{}" data-severity="{}" data-notes="{}">{}</a>',
        first.index,
        first.finding.severity,
        " ".join(str(note.index) for note in notes),
        words,
    )
