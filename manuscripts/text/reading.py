"""From source text, in any notation, to prose."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from manuscripts.text import aozora
from manuscripts.text.markup import Line, read_line
from manuscripts.text.prose import Kind, Mark, Notation, Paragraph, Prose

_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_UNWANTED = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Whole-text NFC would also swap the old forms of kanji that writers choose on purpose, such as 神.
_DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a]{1,4}")
_COMMENT_ENDS = {"<!--": "-->", "%%": "%%"}
_COMMENT = re.compile("<!--|%%")
_HEADING = re.compile(r"(#{1,6})[ \u3000\t]+(.*)")
_RULE = re.compile(r"\s*(?:-{3,}|\*{3,}|_{3,})\s*")
_ORNAMENT = re.compile(r"[\s＊*※◇◆□■○●◎☆★△▲▽▼×†‡§♢♦❖✦✧⁂＃#＝=－\-─━~〜～]+")
_NUMBER = "[0-9０-９〇一二三四五六七八九十百千壱弐参]{1,6}"
_CHAPTER = re.compile(
    rf"[【\[]?(?:第\s*{_NUMBER}\s*[話章幕部節回夜]|{_NUMBER}話|序章|終章|幕間|プロローグ|エピローグ"
    r"|(?i:chapter|episode|ep\.?)\s*\d{1,4})(?:[】\]]?[\s：:．.―「『【].{0,40}|[】\]])?"
    rf"|{_NUMBER}"
)
BODY_HEADING = "本文"


def tidy(source: str) -> str:
    """One kind of line end, composed kana, and nothing that a database or a browser would choke on."""
    source = _UNWANTED.sub("", _LINE_ENDS.sub("\n", source))
    if unicodedata.is_normalized("NFC", source):
        return source
    return _DECOMPOSED.sub(lambda found: unicodedata.normalize("NFC", found[0]), source)


def settle(notation: Notation, source: str) -> Notation:
    """The notation in which a part of a source reads as it does in the whole."""
    return Notation.AOZORA if notation is Notation.AUTO and aozora.is_aozora(source) else notation


def read_prose(source: str, notation: Notation = Notation.AUTO) -> Prose:
    """``source`` is tidy text, after any front matter."""
    notes = settle(notation, source) is Notation.AOZORA
    lines = (source if notation is Notation.PLAIN else _without_comments(source)).split("\n")
    body = aozora.find_body(lines) if notes else range(len(lines))
    title = read_line(lines[0], notation, notes=notes).text.strip() if body.start else ""
    if notation is not Notation.PLAIN:
        body = _body_section(lines, body)

    texts: list[str] = []
    paragraphs: list[Paragraph] = []
    marks: list[Mark] = []
    start, blank_lines, opens_scene = 0, 0, False
    for number in body:
        line = _read(lines[number], notation, notes)
        opens_scene |= line.turns_page
        if not (text := line.text.rstrip()):
            blank_lines += not lines[number].strip()
            continue
        kind = _kind(line)
        paragraphs.append(Paragraph(start, start + len(text), kind, opens_scene, number, blank_lines))
        marks += _placed(line.marks, start, len(text))
        texts.append(text)
        start, blank_lines, opens_scene = start + len(text) + 1, 0, kind is not Kind.TEXT
    return Prose("\n".join(texts), tuple(paragraphs), tuple(marks), title)


def _read(source: str, notation: Notation, notes: bool) -> Line:
    if notation is not Notation.PLAIN:
        if _RULE.fullmatch(source):
            return Line(turns_page=True)
        if heading := _HEADING.match(source):
            line = read_line(heading[2], notation, notes=notes)
            line.is_heading = True
            return line
    return read_line(source, notation, notes=notes)


def _kind(line: Line) -> Kind:
    bare = line.text.strip()
    if line.is_heading or (_CHAPTER.fullmatch(bare) and not bare.endswith("。")):
        return Kind.HEADING
    return Kind.BREAK if _ORNAMENT.fullmatch(bare) else Kind.TEXT


def _placed(marks: Sequence[Mark], start: int, length: int) -> Iterator[Mark]:
    """Move a line's marks into the prose. Of two that overlap the first stays, as a page can show one."""
    reached = 0
    for mark in sorted(marks, key=lambda mark: (mark.start, not mark.reading)):
        if reached <= mark.start < length:
            reached = min(mark.end, length)
            yield Mark(start + mark.start, start + reached, mark.reading)


def _without_comments(source: str) -> str:
    """Drop each closed comment, but not its line ends, by which paragraphs find their source."""
    kept, position, unclosed = [], 0, set()
    for found in _COMMENT.finditer(source):
        if found.start() < position or found[0] in unclosed:
            continue
        closer = _COMMENT_ENDS[found[0]]
        if (end := source.find(closer, found.end())) < 0:
            unclosed.add(found[0])
            continue
        kept += [source[position : found.start()], "\n" * source.count("\n", found.start(), end)]
        position = end + len(closer)
    return "".join(kept) + source[position:]


def _body_section(lines: Sequence[str], body: range) -> range:
    """Where there is a ``## 本文`` heading, only its section is prose."""
    start, depth = None, 0
    for number in body:
        if heading := _HEADING.match(lines[number]):
            if start is None and heading[2].strip() == BODY_HEADING:
                start, depth = number + 1, len(heading[1])
            elif start is not None and len(heading[1]) <= depth:
                return range(start, number)
    return body if start is None else range(start, body.stop)
