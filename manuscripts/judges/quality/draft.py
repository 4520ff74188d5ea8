"""An episode as the rules read it: each sentence with its ending, its content words and its cues."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from convdash.japanese.tokens import Token
from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode
from manuscripts.judges.quality.endings import Ending, read_ending
from manuscripts.judges.quality.lexicon import lexicon
from manuscripts.text.analysis import BLANK, Sentence, Voice

T = TypeVar("T")

_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
_GRAMMATICAL = frozenset({"非自立可能", "数詞", "助動詞語幹"})
_LIGHT = frozenset({"こと", "事", "物", "もの", "言う", "そう", "こう", "どう", "所", "為", "時", "方", "中"})
_DISPLAY = re.compile(
    r"[【《〈＜〔［\[■◆▼・].*[^。]$"
    r"|[^。、「]{1,12}[：:][^。]*$"
    r"|(?:.{1,6}年)?[0-9０-９一二三四五六七八九十]{1,2}月.{1,3}日[^。、]{0,8}$"
)
"""A status screen, a list or a diary's date: read by the eye, and in nobody's voice."""
SHORTEST = 600
"""Rates take a text to be at least this long, so that one word in a few lines is not a habit."""


@dataclass(slots=True, eq=False)
class Line:
    sentence: Sentence
    narrates: bool
    length: int
    """Without any speech that lies inside it."""
    ending: Ending
    content: list[Token]
    cues: dict[str, int] = field(default_factory=dict)

    def count(self, *cues: str) -> int:
        total = 0
        for cue in cues:
            total += self.cues.get(cue, 0)
        return total


class Cue(NamedTuple):
    start: int
    end: int
    line: Line


class Draft:
    def __init__(self, episode: Episode, bible: Bible) -> None:
        self.analysis, self.prose, self.text = episode.analysis, episode.prose, episode.prose.text
        self.bible = bible
        self._cues: defaultdict[str, list[Cue]] = defaultdict(list)
        self._derived: dict[Callable[[Draft], Any], Any] = {}
        self.lines = [
            self._read(sentence)
            for sentence in self.analysis.sentences
            if sentence.voice is not Voice.NARRATION or not _DISPLAY.match(sentence.text)
        ]
        self._find_phrases()
        self.narration = [line for line in self.lines if line.narrates]
        self.speech = [line for line in self.lines if line.sentence.voice is Voice.SPEECH]
        self.content = [token for line in self.lines for token in line.content]
        self.length = length_of(self.lines)
        self.scenes = grouped(self.lines, lambda line: line.sentence.scene)
        self.paragraphs = grouped(self.lines, lambda line: line.sentence.paragraph)
        self.utterances = grouped(self.speech, lambda line: line.sentence.utterance)

    def derived(self, derive: Callable[["Draft"], T]) -> T:
        """What several rules need, worked out once."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        result: T = self._derived[derive]
        return result

    def cues(self, *names: str) -> list[Cue]:
        return sorted([cue for name in names for cue in self._cues[name]], key=attrgetter("start"))

    def count(self, *names: str) -> int:
        return sum(len(self._cues[name]) for name in names)

    def narrated(self, *names: str) -> list[Cue]:
        return [cue for cue in self.cues(*names) if cue.line.narrates]

    def spoken(self, *names: str) -> list[Cue]:
        return [cue for cue in self.cues(*names) if cue.line.sentence.voice is Voice.SPEECH]

    def opens_clause(self, offset: int) -> bool:
        return self.text[offset - 1 : offset] in "\n\u3000 。、！？「」"

    def rate(self, count: float) -> float:
        """Per 1,000 characters."""
        return 1000 * count / max(SHORTEST, self.length)

    def share(self, lines: Iterable[Line]) -> float:
        """As a percentage of the characters."""
        return 100 * length_of(lines) / max(1, self.length)

    def _read(self, sentence: Sentence) -> Line:
        text, tokens, words = sentence.text, sentence.tokens, lexicon().words
        content = [
            token
            for token in tokens
            if token.pos[0] in _CONTENT and token.pos[1] not in _GRAMMATICAL and token.lemma not in _LIGHT
        ]
        narrates = sentence.voice is Voice.NARRATION
        ending = read_ending(tokens) if narrates else Ending("")
        line = Line(sentence, narrates, len(text) - text.count(BLANK), ending, content)
        for token in [token for token in tokens if token.lemma in words or token.base in words]:
            for cue in words.get(token.lemma) or words[token.base]:
                self._note(cue, token.start, token.end, line)
        return line

    def _find_phrases(self) -> None:
        """One scan a cue over all sentences, which costs far less than one a sentence."""
        joined = "\n".join(line.sentence.text for line in self.lines)
        starts = [0, *accumulate(len(line.sentence.text) + 1 for line in self.lines)]
        for cue, pattern in lexicon().phrases.items():
            for found in pattern.finditer(joined):
                if "\n" not in found[0]:
                    index = bisect_right(starts, found.start()) - 1
                    shift = self.lines[index].sentence.start - starts[index]
                    self._note(cue, found.start() + shift, found.end() + shift, self.lines[index])

    def _note(self, cue: str, start: int, end: int, line: Line) -> None:
        self._cues[cue].append(Cue(start, end, line))
        line.cues[cue] = line.cues.get(cue, 0) + 1


def length_of(lines: Iterable[Line]) -> int:
    return sum([line.length for line in lines])


def grouped(lines: Iterable[Line], key: Callable[[Line], object]) -> list[list[Line]]:
    """Runs of neighbours that agree in ``key``."""
    return [list(run) for _, run in groupby(lines, key)]
