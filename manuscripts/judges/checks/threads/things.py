"""What the prose says of a thread's object: how it looks, and whether it is gone."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Thread
from manuscripts.judges.episode import Episode
from manuscripts.judges.spelling import find_phrase
from manuscripts.judges.spelling.phrases import KANJI
from manuscripts.judges.story import stance
from manuscripts.judges.story.lexicon import any_of
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.spots import Spot, is_nominal
from manuscripts.judges.wording import read_data
from manuscripts.text.analysis import Sentence

_ENTRY = re.compile(r"\{([a-z]+)\}")
_CARRIES_ON, _LINGERS = 2, 6
"""Sentences for which a description, and a scene with the object in it, may go on without naming it."""
_MOST_SENTENCES, _LONGEST_SENTENCE = 8, 160


class Look(NamedTuple):
    kind: str
    part: str
    """Empty for the whole object."""
    value: str
    start: int
    end: int


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = read_data(Path(__file__).with_name("things.yaml"))
    return data


@lru_cache(maxsize=4096)
def _compile(pattern: str, name: str, *, owned: bool = False) -> re.Pattern[str]:
    """``owned`` asks that a part be named as the object's: 鞄の赤い紐, not just 赤い紐."""
    terms = {**_data()["terms"], "name": name, "owned": f"(?:{name})の、?" if owned else ""}
    return re.compile(_ENTRY.sub(lambda found: f"(?:{terms[found[1]]})", pattern))


def _matches(pattern: str, name: str, text: str, *, owned: bool = False) -> Iterator[re.Match[str]]:
    """Compiling for each thread is slow, so a pattern is first tried with any letter for the name."""
    if _compile(pattern, ".").search(text):
        is_named = "{name}" in pattern or (owned and "{owned}" in pattern)
        yield from (_compile(pattern, name, owned=owned) if is_named else _compile(pattern, ".")).finditer(
            text
        )


def is_body(part: str) -> bool:
    """Whether a part is most of the object, as its handle or its cloth is."""
    return bool(re.fullmatch(_data()["terms"]["part"], part))


def is_most_of_it(part: str) -> bool:
    """The 表紙 of a black notebook is black, though the 柄 of an iron sword need not be iron."""
    return bool(re.fullmatch(_data()["terms"]["outside"], part))


def are_alike(one: str, other: str) -> bool:
    if all(re.fullmatch(_data()["terms"]["number"], it) for it in (one, other)):
        return read_number(one) == read_number(other)
    one, other = (value.removeprefix("真っ").removeprefix("純") for value in (one, other))
    return one in other or other in one or any({one, other} <= set(it.split()) for it in _data()["alike"])


class Thing:
    def __init__(self, thread: Thread) -> None:
        nouns = [it.surface for word in thread.keywords for it in tokenize(word)[-1:] if is_nominal(it)]
        keywords = any_of(thread.keywords)
        tails = (noun[-2:] if len(noun) > 3 else noun[-1] for noun in nouns)
        heads = any_of([*nouns, *(tail for tail in tails if all(map(KANJI.match, tail)))])
        pointing = _data()["terms"]["pointing"]
        self.any_name = f"{keywords}|(?<![一-鿿]){heads}(?![一-鿿])"
        """Down to the 笛 of 横笛 and the 時計 of 懐中時計."""
        self.sure_name = f"{pointing}?{keywords}|{pointing}{heads}"
        """Words that can mean no other thing of its kind."""

    def cue(self, name: str, text: str) -> re.Match[str] | None:
        return next(_matches(_data()["cues"][name], self.any_name, text), None)

    def sides(self, table: str, side: str, text: str) -> dict[str, re.Match[str]]:
        """Those of a table's pairs of patterns whose one side is in the text."""
        return {
            name: found
            for name, pair in _data()[table].items()
            if (found := next(_matches(pair[side], self.any_name, text), None))
        }

    def looks(self, text: str, *, surely: bool = False) -> Iterator[Look]:
        name = self.sure_name if surely else self.any_name
        for kind, patterns in _data()["looks"].items():
            for pattern in patterns:
                for found in _matches(pattern, name, text, owned=surely):
                    yield Look(kind, found.groupdict().get("part", ""), found["value"], *found.span())

    def sentences(self, episode: Episode) -> Iterator[Sentence]:
        """Those that name it or carry on about it, and one close by that loses it."""
        named, since, paragraph = re.compile(self.any_name), _LINGERS, None
        for sentence in episode.analysis.sentences:
            if named.search(sentence.text):
                since, paragraph = 0, sentence.paragraph
                yield sentence
            elif (since := since + 1) <= _LINGERS:
                if since > _CARRIES_ON or self.cue("new_topic", sentence.text):
                    paragraph = None
                if sentence.paragraph == paragraph or self.cue("lost", sentence.text):
                    yield sentence

    def surroundings(self, episode: Episode) -> Iterator[Sentence]:
        """Those in which a part of it may be named without it."""
        named, since = re.compile(self.any_name), _LINGERS
        for sentence in episode.analysis.sentences:
            since = 0 if named.search(sentence.text) else since + 1
            if since <= _CARRIES_ON + 1:
                yield sentence

    def tells(self, sentence: Sentence) -> bool:
        """Of how it looks or what became of it. A loss that is only feared or proposed tells nothing."""
        if lost := self.cue("lost", sentence.text):
            spot = Spot(sentence, sentence.start + lost.start(1), sentence.start + lost.end(1))
            return spot.is_narrated and stance.happens(spot)
        text = sentence.text
        return any(self.looks(text)) or bool(self.cue("regained", text) or self.sides("pasts", "was", text))


def words_on(episode: Episode, thread: Thread) -> str:
    """For a digest: the words in which a thread shows, then a line for each sentence on its looks or fate."""
    phrases = (*thread.keywords, *thread.allowed_expressions)
    shown = next((span for phrase in phrases for span in find_phrase(episode.analysis, phrase)), None)
    if shown is None:
        return ""
    thing = Thing(thread)
    telling = [
        it.text for it in thing.sentences(episode) if len(it.text) <= _LONGEST_SENTENCE and thing.tells(it)
    ]
    return "\n".join([episode.prose.text[shown.start : shown.end], *telling[-_MOST_SENTENCES:]])
