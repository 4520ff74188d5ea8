"""Prose as sentences of words, with narration kept apart from speech. Done once, and read by every engine."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from convdash.japanese.sentences import Quotation, find_quotations, split_sentences
from convdash.japanese.tokens import Token, tokenize
from manuscripts.text.prose import Kind, Prose

BLANK = "〓"
_BLANKS = re.compile(f"[^{BLANK}]+")
_LONGEST_TERM = 15
_SPOKEN = re.compile("[、。！？!?…―]")
_NAMED = re.compile("[をがのはにでもやへだな]|と(?:いう|[呼名称書])")
_QUOTED = re.compile("[、 \u3000]?(?:と(?![こにりも]|ても|たん|つぜん)|って|など|なんて)")


class Voice(StrEnum):
    NARRATION = "narration"
    SPEECH = "speech"
    THOUGHT = "thought"
    """In round brackets."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """``彼は「行こう」と言った。`` is a sentence of narration, then one of speech that lies inside it."""

    start: int
    end: int
    text: str
    """The prose from ``start`` to ``end``, with any speech inside narration overwritten by ``BLANK``."""
    tokens: list[Token]
    """Its own words, placed in the whole prose."""
    voice: Voice
    paragraph: int
    scene: int
    utterance: int | None
    """Which pair of brackets in the episode holds it, from 0."""


@dataclass(frozen=True)
class Analysis:
    prose: Prose
    sentences: list[Sentence]
    """In order of ``start``. Headings and ornaments have none."""

    @cached_property
    def narration(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.voice is Voice.NARRATION]

    @cached_property
    def speech(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.voice is Voice.SPEECH]

    def sentence_at(self, offset: int) -> Sentence | None:
        """The innermost sentence that holds an offset."""
        index = bisect_right(self.sentences, offset, key=lambda sentence: sentence.start)
        paragraph = self.prose.paragraph_at(offset)
        while index and (sentence := self.sentences[index - 1]).paragraph == paragraph:
            if offset < sentence.end:
                return sentence
            index -= 1
        return None


def analyse(prose: Prose) -> Analysis:
    sentences: list[Sentence] = []
    scene = utterances = 0
    for index, paragraph in enumerate(prose.paragraphs):
        scene += paragraph.opens_scene and bool(sentences) and sentences[-1].scene == scene
        if paragraph.kind is not Kind.TEXT:
            continue
        line = prose.words_of(paragraph)
        spoken = [quotation for quotation in find_quotations(line) if _is_spoken(line, quotation)]
        pieces: list[tuple[int, str, Voice, int | None]] = [
            (start, text, Voice.NARRATION, None) for start, text in _narration(line, spoken)
        ]
        for number, (start, end, _) in enumerate(spoken, utterances):
            voice = Voice.THOUGHT if line[start] in "（(" else Voice.SPEECH
            pieces += [
                (start + span.start, line[start + span.start : start + span.end], voice, number)
                for span in split_sentences(line[start:end])
            ]
        utterances += len(spoken)
        for offset, text, voice, utterance in sorted(pieces, key=lambda piece: piece[0]):
            start = paragraph.start + offset
            tokens = _tokens(text, start)
            sentences.append(Sentence(start, start + len(text), text, tokens, voice, index, scene, utterance))
    return Analysis(prose, sentences)


def _is_spoken(line: str, quotation: Quotation) -> bool:
    """Brackets also set off titles, terms and asides, which belong to the sentence around them."""
    start, end, closed = quotation
    before = line[max(0, start - 3) : start].strip()
    stands_first = not before or before[-1] in "。！？!?」』）"
    if line[start] in "（(":
        return stands_first
    if line[start] not in "「｢『":
        return False
    if not closed or _SPOKEN.search(line, start, end):
        return True
    if line[start] == "『":
        return stands_first and (end == len(line) or bool(_QUOTED.match(line, end)))
    return end - start > _LONGEST_TERM or not _NAMED.match(line, end)


def _narration(line: str, spoken: list[Quotation]) -> Iterator[tuple[int, str]]:
    """A sentence goes on past speech only where a particle takes the speech up."""
    stretches, parts, position, opened = [], [], 0, 0
    for start, end, _ in spoken:
        parts += [line[position:start], BLANK * (end - start)]
        position = end
        if not (_QUOTED.match(line, end) or line[max(0, start - 1) : start] in ("は", "が", "、", "に")):
            stretches.append((opened, "".join(parts)))
            parts, opened = [], end
    stretches.append((opened, "".join(parts) + line[position:]))
    for offset, stretch in stretches:
        for start, end in split_sentences(stretch):
            if text := stretch[start:end].strip(BLANK + " \u3000"):
                yield offset + stretch.index(text, start), text


def _tokens(text: str, start: int) -> list[Token]:
    if BLANK not in text:
        return tokenize(text, start)
    return [token for run in _BLANKS.finditer(text) for token in tokenize(run[0], start + run.start())]
