"""Finding the expressions listed in ``data/cues.yaml``."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache

from convdash.japanese.kana import fold, to_hiragana
from convdash.japanese.tokens import Token
from game.judges.embedded.resources import read_yaml
from game.judges.embedded.words import Span

_CLAUSE_START = r"(?<!\\w)"
_CLAUSE_END = r"(?=[ーっぁぇ]*(?:\\W|w|笑|\\Z))"
_INFLECTED = frozenset({"動詞", "形容詞", "助動詞", "感動詞", "形状詞", "補助記号"})
_GRAMMAR = frozenset({"助詞", "助動詞"})
_NEGATION = re.compile(
    r"(?:い?く|じゃ|で|し|して|してい?|り|ら|か)?[はも]?(?:な[いかく]|あり?ませ|ませ)(?!.{0,4}[?か])"
)
_KANJI = re.compile("[一-鿿]")


class Cue(StrEnum):
    ACKNOWLEDGEMENT = auto()
    AGREEMENT = auto()
    SYMPATHY = auto()
    CARE = auto()
    REASSURANCE = auto()
    CELEBRATION = auto()
    PRAISE = auto()
    THANKS = auto()
    APOLOGY = auto()
    GREETING = auto()
    FAREWELL = auto()
    SURPRISE = auto()
    GLADNESS = auto()
    DISTRESS = auto()
    INTENSIFIER = auto()
    LAUGHTER = auto()
    BRIGHT_FACE = auto()
    SAD_FACE = auto()
    EXCLAMATION = auto()
    LINGERING = auto()
    WARM_ENDING = auto()
    SELF = auto()
    ME_TOO = auto()
    QUESTION_WORD = auto()
    INVITATION = auto()
    YES_OR_NO = auto()
    VAGUE = auto()
    POINTER = auto()
    SUGGESTION = auto()
    SWITCH = auto()
    PIVOT = auto()
    ONE_UPPING = auto()
    EVASION = auto()
    GENERALITY = auto()
    INSULT = auto()
    DISMISSAL = auto()
    HARSH = auto()
    YOU = auto()
    ORDER = auto()
    GOOD_NEWS = auto()
    BAD_NEWS = auto()
    BLAME = auto()


_DENIABLE = frozenset(
    {Cue.SYMPATHY, Cue.CELEBRATION, Cue.PRAISE, Cue.GLADNESS, Cue.HARSH, Cue.GOOD_NEWS, Cue.BAD_NEWS}
)


class _Spelling:
    """One way of writing out the tokens, which remembers the token behind each character."""

    def __init__(self, tokens: Sequence[Token], pieces: Sequence[str]) -> None:
        self.text = "".join(pieces)
        self._tokens, self._pieces = tokens, pieces

    @cached_property
    def _owners(self) -> list[Token]:
        return [token for token, piece in zip(self._tokens, self._pieces, strict=True) for _ in piece]

    def find(self, pattern: re.Pattern[str], *, deniable: bool) -> list[Span]:
        spans, position = [], 0
        while match := pattern.search(self.text, position):
            start, end = match.span()
            is_whole = self._is_whole(start, end)
            if is_whole and not (deniable and _NEGATION.match(self.text, end)):
                spans.append(Span(self._owners[start].start, self._owners[end - 1].end))
            position = end if is_whole else start + 1
        return spans

    def _is_whole(self, start: int, end: int) -> bool:
        first, last = self._owners[start], self._owners[end - 1]
        if first.pos[0] in _GRAMMAR and _KANJI.search(last.surface):
            return False  # Or the reading of あれば貸して would hold a ばか.
        return self._is_edge(start) and (self._is_edge(end) or last.pos[0] in _INFLECTED)

    def _is_edge(self, index: int) -> bool:
        return index in (0, len(self.text)) or self._owners[index - 1] is not self._owners[index]


class Cues(dict[Cue, Sequence[Span]]):
    """Where each cue occurs in a text, in order. A denied feeling (楽しくない) does not count."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        spellings = [_spell(token.surface, token.reading, token.pos[0]) for token in tokens]
        self._written = _Spelling(tokens, [written for written, _ in spellings])
        self._spoken = _Spelling(tokens, [spoken for _, spoken in spellings])

    @property
    def pronunciation(self) -> str:
        return self._spoken.text

    def __missing__(self, cue: Cue) -> Sequence[Span]:
        # Looked for on demand: a line is asked for some cues, and a reply for others.
        return self.setdefault(cue, self._search(cue))

    def _search(self, cue: Cue) -> list[Span]:
        (spoken, written), deniable = _patterns()[cue], cue in _DENIABLE
        spans = self._spoken.find(spoken, deniable=deniable)
        if written and (more := self._written.find(written, deniable=deniable)):
            return sorted(spans + [span for span in more if not any(map(span.overlaps, spans))])
        return spans


@lru_cache(maxsize=4096)
def _spell(surface: str, reading: str, part: str) -> tuple[str, str]:
    """As written, and in hiragana: a drawled すごーい is すごい, and a lone 笑 is a sign, not a sound."""
    written = fold(surface)
    sound = fold(reading) if _KANJI.search(surface) and surface != "笑" else written
    return written, sound.replace("ー", "") if part in ("形容詞", "動詞", "副詞", *_GRAMMAR) else sound


@cache
def _patterns() -> dict[Cue, tuple[re.Pattern[str], re.Pattern[str] | None]]:
    """For each cue, all of its expressions, and those that only the text as written may hold."""
    patterns = {}
    for cue in Cue:
        expressions = to_hiragana(read_yaml("cues.yaml")[cue]).split()
        written = [
            expression for expression in expressions if _KANJI.search(expression) or "ー" in expression
        ]
        patterns[cue] = (_compile(expressions), _compile(written) if written else None)
    return patterns


def _compile(expressions: Sequence[str]) -> re.Pattern[str]:
    source = re.sub(r"(?<![\\\[])\^", _CLAUSE_START, "|".join(expressions))
    return re.compile(re.sub(r"\$", _CLAUSE_END, source))
