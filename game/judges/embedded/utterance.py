"""Everything that can be told from one line by itself."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from convdash.japanese.kana import fold
from game.judges.embedded.fit import Gist, read_gist
from game.judges.embedded.grading import ramp
from game.judges.embedded.lexicon import Cue, Cues
from game.judges.embedded.network import Network
from game.judges.embedded.words import CONTENT_ROLES, Role, Span, Word, is_spaced_kana, read_tokens

REACTIONS = (
    Cue.AGREEMENT,
    Cue.SYMPATHY,
    Cue.CARE,
    Cue.REASSURANCE,
    Cue.CELEBRATION,
    Cue.PRAISE,
    Cue.THANKS,
    Cue.APOLOGY,
)
_SET_PHRASES = (
    *REACTIONS,
    *(Cue.ACKNOWLEDGEMENT, Cue.SURPRISE, Cue.GLADNESS, Cue.INTENSIFIER, Cue.LAUGHTER),
    *(Cue.SELF, Cue.QUESTION_WORD, Cue.INVITATION, Cue.VAGUE, Cue.EVASION, Cue.SWITCH),
)

_SENTENCE = re.compile(r"\w(?:[\w、，,「」『』・〜~]|(?<=[a-zA-Z0-9、]) )*\W*")
_ASKING_END = re.compile(r"(?:[まで]すか|したか|せんか|しょうか|の|のか|ん|なん|っけ|かな|かい|だい)\W*$")
_POLITE_QUESTION = re.compile(
    r"(?:ますか|ましたか|でしたか|ませんか|(?:[はも].*|好き|すき)(?<!そう)ですか)\W*$"
)


class Topic(NamedTuple):
    """A noun, verb or adjective."""

    word: Word
    weight: float
    """From 0 for a word that is in every chat to 1 for a rare one."""
    row: int
    """Its place in the gist's ``content``."""
    is_set_phrase: bool
    """Like すごい or わかる, it is not about anything."""

    @property
    def span(self) -> Span:
        return self.word.span


class Sentence(NamedTuple):
    span: Span
    asks: bool


@dataclass(frozen=True)
class Utterance:
    text: str
    sound: str
    """Its letters in hiragana, for comparing lines however they are spelled."""
    gist: Gist
    cues: Cues
    topics: Sequence[Topic]
    sentences: Sequence[Sentence]

    @cached_property
    def questions(self) -> list[Span]:
        return [sentence.span for sentence in self.sentences if sentence.asks]

    @cached_property
    def statements(self) -> list[Span]:
        return [sentence.span for sentence in self.sentences if not sentence.asks]

    def find(self, *cues: Cue, within: Span | None = None) -> list[Span]:
        """In order. Words that are two of the cues at once count once."""
        spans = [span for cue in cues for span in self.cues[cue] if within is None or span.overlaps(within)]
        if len(spans) < 2:
            return spans
        apart: list[Span] = []
        for span in sorted(spans):
            if not (apart and apart[-1].overlaps(span)):
                apart.append(span)
        return apart

    def topics_in(self, span: Span) -> list[Topic]:
        return [topic for topic in self.topics if topic.span.overlaps(span) and not topic.is_set_phrase]

    def quote(self, span: Span) -> str:
        return self.text[span.start : span.end]


def weigh(topics: Iterable[Topic]) -> float:
    """How much is said: about 1 for each uncommon word, however often it comes."""
    return sum({topic.word.form: topic.weight for topic in topics}.values())


@lru_cache(maxsize=128)
def read_utterance(network: Network, text: str) -> Utterance:
    gist, cues = read_gist(network, text), Cues(read_tokens(text))
    phrases = [span for cue in _SET_PHRASES for span in cues[cue]]
    topics = [
        Topic(word, _weigh_word(word, rarity), row, any(map(word.span.overlaps, phrases)))
        for row, (word, rarity) in enumerate(zip(gist.content, gist.rarities, strict=True))
    ]
    sound = "".join(filter(str.isalnum, cues.pronunciation))
    return Utterance(text, sound, gist, cues, topics, list(_split_sentences(text, gist, cues)))


def _weigh_word(word: Word, rarity: float) -> float:
    # A noun pins a reply to its subject. 深い or 伺う, however rare, can be said of anything.
    return ramp(rarity, 0.7, 3.5) * (1 if word.role in (Role.NOUN, Role.NAME) else 0.7)


def _split_sentences(text: str, gist: Gist, cues: Cues) -> Iterator[Sentence]:
    gasps = [*cues[Cue.SURPRISE], *cues[Cue.ACKNOWLEDGEMENT]]
    for match in _SENTENCE.finditer(re.sub("[ \u3000]", "・", text) if is_spaced_kana(text) else text):
        span, written = Span(*match.span()), fold(match[0])
        is_open = any(span.overlaps(word) for word in cues[Cue.QUESTION_WORD])
        says_something = any(
            word.role in (*CONTENT_ROLES, Role.NUMBER) and not any(map(word.span.overlaps, gasps))
            for word in gist.words
            if span.overlaps(word.span)
        )
        if is_open:
            asks = "?" in written or bool(_ASKING_END.search(written))
        elif "?" in written:
            # マジで？ and 三か月！？ are gasps; そっちは？ hands the question back.
            asks = "は?" in written[1:] or "も?" in written or (says_something and "!?" not in written)
        else:
            asks = says_something and bool(_POLITE_QUESTION.search(written))
        yield Sentence(span, asks)
