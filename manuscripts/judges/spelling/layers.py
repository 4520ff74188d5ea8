"""A text spelt out in several ways, each of which can say where in the text a match lies."""

import weakref
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

import regex

from convdash.japanese.kana import fold
from convdash.japanese.sentences import Span
from convdash.japanese.tokens import Token, tokenize
from manuscripts.judges.spelling.readings import readings_of
from manuscripts.text.analysis import Analysis
from manuscripts.text.prose import Kind, Prose

_SEPARATORS = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Zs}\t、,.・･=*/|_'\"“”‘’〝〟「」『』〈〉【】―—─‐\-☆★◇◆○●×]"
)
_SOUNDS_ALIKE = str.maketrans("づぢゔ", "ずじぶ")
_TENSES = frozenset({"た", "ます"})
WORD_END = "\x1f"


@lru_cache(maxsize=20_000)
def squeeze(text: str) -> str:
    """Folded, and without what can be put between a word's characters while it stays that word."""
    return _SEPARATORS.sub("", fold(text)).translate(_SOUNDS_ALIKE)


def sound_of(token: Token) -> str:
    return squeeze(
        token.reading if token.known and token.pos[0] not in ("補助記号", "空白") else token.surface
    )


def lemma_of(token: Token) -> str:
    """A word's dictionary form, or nothing for a separator or a mark of tense."""
    if token.pos[0] == "助動詞" and token.lemma in _TENSES:
        return ""
    # Sudachi files the potential 言える under 言う, and the conjecture でしょう under です.
    mood = (
        "+"
        if token.pos[4].startswith("下一段") or (token.pos[0], token.pos[5]) == ("助動詞", "意志推量形")
        else ""
    )
    return (lemma := squeeze(token.lemma)) and lemma + mood + WORD_END


class Layer:
    """Pieces of spelling joined up, each standing for a stretch of the text."""

    def __init__(self, pieces: Iterable[tuple[str, int, int]]) -> None:
        self.places, self._starts, self._ends = array("i", [0]), array("i"), array("i")
        spelt, length = [], 0
        for piece, start, end in pieces:
            if piece:
                spelt.append(piece)
                self.places.append(length := length + len(piece))
                self._starts.append(start)
                self._ends.append(end)
        self.text = "".join(spelt)

    def is_edge(self, place: int) -> bool:
        return self.places[bisect_right(self.places, place) - 1] == place

    def span(self, start: int, end: int) -> Span:
        """Where a match lies in the text. A piece is cut only if it was spelt character for character."""
        first, last = (bisect_right(self.places, place) - 1 for place in (start, end - 1))
        return Span(
            self._starts[first] + (start - self.places[first]) * self._is_even(first),
            self._ends[last] - (self.places[last + 1] - end) * self._is_even(last),
        )

    def _is_even(self, piece: int) -> bool:
        return self.places[piece + 1] - self.places[piece] == self._ends[piece] - self._starts[piece]


class Index:
    def __init__(self, analysis: Analysis) -> None:
        self.prose: Prose = analysis.prose
        tokens = [token for sentence in analysis.sentences for token in sentence.tokens]
        for paragraph in self.prose.paragraphs:
            if paragraph.kind is Kind.HEADING:
                tokens += tokenize(self.prose.words_of(paragraph), paragraph.start)
        self.tokens = sorted(tokens, key=lambda token: token.start)

    def tokens_in(self, span: Span) -> list[Token]:
        """Those that overlap it."""
        first = bisect_right(self.tokens, span.start, key=lambda token: token.end)
        return self.tokens[first : bisect_right(self.tokens, span.end - 1, key=lambda token: token.start)]

    @cached_property
    def written(self) -> Layer:
        return Layer((squeeze(token.surface), token.start, token.end) for token in self.tokens)

    @cached_property
    def spoken(self) -> Layer:
        return Layer((sound_of(token), token.start, token.end) for token in self.tokens)

    @cached_property
    def lemmas(self) -> Layer:
        return Layer((lemma_of(token), token.start, token.end) for token in self.tokens)

    @cached_property
    def glossed(self) -> Layer:
        """The words around each ruby that says something other than its base, with it in the base's place."""
        return Layer(self._glosses())

    def _glosses(self) -> Iterator[tuple[str, int, int]]:
        text = self.prose.text
        for paragraph in self.prose.paragraphs:
            marks = [
                mark
                for mark in self.prose.marks_in(paragraph)
                if squeeze(mark.reading) not in "".join(map(sound_of, self.tokens_in(Span(*mark[:2]))))
                and squeeze(mark.reading) not in readings_of(text[mark.start : mark.end])
            ]
            position = paragraph.start
            for start, end, reading in [*marks, (paragraph.end, paragraph.end, "\n")] if marks else ():
                yield from ((squeeze(text[place]), place, place + 1) for place in range(position, start))
                yield squeeze(reading), start, end
                position = end


_indexes: dict[int, Index] = {}


def index_of(analysis: Analysis) -> Index:
    """Built once, and kept for as long as the analysis is."""
    if (index := _indexes.get(id(analysis))) is None:
        index = _indexes[id(analysis)] = Index(analysis)
        weakref.finalize(analysis, _indexes.pop, id(analysis), None)
    return index
