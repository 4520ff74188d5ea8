"""A few words in their sentence. Nothing here looks far, so an endless sentence costs no more a word."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.text.analysis import Analysis, Sentence, Voice

REACH = 80
WORDS_IN_REACH = 48
LONGEST_QUOTE = 60


class Spot(NamedTuple):
    sentence: Sentence
    start: int
    end: int

    @property
    def words(self) -> str:
        return self._text(self.start, self.end)

    @property
    def before(self) -> str:
        return self._text(self.start - REACH, self.start)

    @property
    def after(self) -> str:
        return self._text(self.end, self.end + REACH)

    @property
    def around(self) -> str:
        return self._text(self.start - REACH, self.end + REACH)

    @property
    def quote(self) -> str:
        """Enough of the sentence to recognise it by, and none of the speech inside it."""
        margin = max(0, LONGEST_QUOTE - (self.end - self.start)) // 2
        before, after = self._text(self.start - margin, self.start), self._text(self.end, self.end + margin)
        return before.rpartition("〓")[2] + self.words + after.partition("〓")[0]

    @property
    def is_narrated(self) -> bool:
        return self.sentence.voice is Voice.NARRATION

    @property
    def tokens(self) -> list[Token]:
        return self.sentence.tokens[self._first() : self._next()]

    @property
    def preceding(self) -> list[Token]:
        first = self._first()
        return self.sentence.tokens[max(0, first - WORDS_IN_REACH) : first]

    @property
    def following(self) -> list[Token]:
        after = self._next()
        return self.sentence.tokens[after : after + WORDS_IN_REACH]

    @property
    def opens_a_word(self) -> bool:
        return any(token.start == self.start for token in self.tokens[:1])

    @property
    def is_whole(self) -> bool:
        """Whether it neither begins nor ends inside a word."""
        return self.opens_a_word and self.tokens[-1].end == self.end

    def follows(self, name: str) -> re.Match[str] | None:
        """Search what comes before for an entry of the lexicon; it ends in ``$`` to mean just before."""
        return cue(name).search(self.before)

    def precedes(self, name: str) -> re.Match[str] | None:
        return cue(name).match(self.after)

    def is_near(self, name: str) -> bool:
        return bool(cue(name).search(self.around))

    def reaching(self, start: int, end: int) -> "Spot":
        """Widened to take in another stretch of its sentence, where that is close by."""
        start, end = min(start, self.start), max(end, self.end)
        inside = self.sentence.start <= start and end <= self.sentence.end
        return Spot(self.sentence, start, end) if inside and end - start <= LONGEST_QUOTE // 2 else self

    def _text(self, start: int, end: int) -> str:
        opens = self.sentence.start
        return self.sentence.text[max(0, start - opens) : max(0, end - opens)]

    def _first(self) -> int:
        return bisect_right(self.sentence.tokens, self.start, key=lambda token: token.end)

    def _next(self) -> int:
        return bisect_left(self.sentence.tokens, self.end, key=lambda token: token.start)


def spot_at(analysis: Analysis, start: int, end: int) -> Spot | None:
    sentence = analysis.sentence_at(start)
    return Spot(sentence, start, end) if sentence and end <= sentence.end else None


def find(analysis: Analysis, pattern: re.Pattern[str]) -> Iterator[tuple[Spot, re.Match[str]]]:
    """Each match that lies within one sentence."""
    for found in pattern.finditer(analysis.prose.text):
        if found[0] and (spot := spot_at(analysis, *found.span())):
            yield spot, found


def noun_before(spot: Spot, gap: int = 0) -> Spot | None:
    """The noun, simple or compound, that ends ``gap`` characters before a spot."""
    end = start = spot.start - gap
    for token in reversed(Spot(spot.sentence, end, end).preceding):
        if token.end != start or not is_nominal(token) or (start < end and token.pos[2] == "副詞可能"):
            break
        start = token.start
    return Spot(spot.sentence, start, end) if start < end else None


def noun_after(spot: Spot, gap: int = 0) -> Spot | None:
    start = end = spot.end + gap
    for token in Spot(spot.sentence, start, start).following:
        if token.start != end or not is_nominal(token):
            break
        end = token.end
    return Spot(spot.sentence, start, end) if start < end else None


def names_one(spot: Spot) -> bool:
    """A 三毛猫 is a 猫, though a 海猫 is not."""
    last = spot.tokens[-1:]
    return any(it.end == spot.end and it.surface not in words("only_in_name") for it in last) and (
        spot.opens_a_word or last[0].pos[1] == "普通名詞"
    )


def is_nominal(token: Token) -> bool:
    return token.pos[0] in ("名詞", "接頭辞") or token.pos[:2] == ("接尾辞", "名詞的")
