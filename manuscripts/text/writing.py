"""From prose back to source text, in any notation."""

import re
from collections.abc import Iterable, Iterator

from manuscripts.text.markup import KANA, KANJI
from manuscripts.text.prose import Kind, Mark, Notation, Prose

_AOZORA_ESCAPES = {
    "《": "※［＃始め二重山括弧、1-1-52］",
    "》": "※［＃終わり二重山括弧、1-1-53］",
    "｜": "※［＃縦線、1-1-35］",
    "［": "※［＃始め角括弧、1-1-46］",
}
_AOZORA_SIGNS = re.compile("[《》｜]|［(?=＃)")
_BRACKETS = re.compile("《{1,2}")
_NAROU_PARENTHESIS = re.compile(f"(?:^|(?<=[{KANJI}]))(?=[(（][{KANA} \u3000]{{1,20}}[)）])")
_HEADINGS = {
    Notation.AUTO: "## {marked}",
    Notation.AOZORA: "{marked}［＃「{bare}」は中見出し］",
    Notation.PIXIV: "[chapter:{marked}]",
}
_PAGE_BREAKS = {Notation.AUTO: "---", Notation.AOZORA: "［＃改ページ］", Notation.PIXIV: "[newpage]"}


def write_prose(prose: Prose, notation: Notation) -> str:
    """Where a notation has no heading or page break, blank lines set them off."""
    return "".join(f"{line}\n" for line in _lines(prose, notation))


def _lines(prose: Prose, notation: Notation) -> Iterator[str]:
    previous = None
    for paragraph in prose.paragraphs:
        yield from [""] * (paragraph.blank_lines if previous else 0)
        if paragraph.opens_scene and previous is Kind.TEXT:
            yield _PAGE_BREAKS.get(notation, "\n")
        line = write_words(prose, paragraph.start, paragraph.end, prose.marks_in(paragraph), notation)
        if paragraph.kind is Kind.HEADING:
            line = _HEADINGS.get(notation, "{marked}").format(marked=line, bare=prose.words_of(paragraph))
        yield line
        previous = paragraph.kind


def write_words(prose: Prose, start: int, end: int, marks: Iterable[Mark], notation: Notation) -> str:
    """A stretch of one paragraph, with those of ``marks`` that lie wholly inside it."""
    parts, position = [], start
    for mark in marks:
        if start <= mark.start and mark.end <= end:
            parts.append(escape(prose.text[position : mark.start], notation))
            parts.append(_marked(prose.text[mark.start : mark.end], mark.reading, notation))
            position = mark.end
    return "".join(parts) + escape(prose.text[position:end], notation)


def escape(words: str, notation: Notation) -> str:
    """Keep words from being read as markup."""
    if notation is Notation.AOZORA:
        return _AOZORA_SIGNS.sub(lambda sign: _AOZORA_ESCAPES[sign[0]], words)
    if notation in (Notation.PIXIV, Notation.PLAIN):
        return words
    words = _BRACKETS.sub(r"｜\g<0>", words)
    return _NAROU_PARENTHESIS.sub("｜", words) if notation is Notation.NAROU else words


def _marked(words: str, reading: str, notation: Notation) -> str:
    match notation:
        case Notation.PLAIN:
            return f"{words}（{reading}）" if reading else words
        case Notation.PIXIV:
            return f"[[rb:{words} > {reading}]]" if reading else f"[[emphasismark:{words} > ﹅]]"
        case _ if reading:
            return f"｜{words}《{reading}》"
        case Notation.AOZORA:
            return f"{escape(words, notation)}［＃「{words}」に傍点］"
        case Notation.NAROU:
            return "".join(f"｜{character}《・》" for character in words)
    return f"《《{words}》》"
