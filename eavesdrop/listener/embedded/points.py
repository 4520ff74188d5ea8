"""The point of a quarrel or a muddle: a trained ranking of the things in it that are safe to say back."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from convdash.japanese.tokens import Token
from convdash.japanese.vectors import Vector, rarity, sentence_vector
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.network import Act, PointModel
from eavesdrop.listener.embedded.nouns import (
    is_matter,
    is_sayable,
    is_slight,
    is_thing,
    nearness_to_matters,
    noun_runs,
    spelling,
)
from eavesdrop.listener.embedded.turns import Turn

REACH = 12
"""How many messages are searched. The point is often named well before tempers rise."""
_LIKELY = 0.3
_RELATED = 0.4
_RAREST = 9.0
_BEFORE_A_NAME = re.compile("(?:この|誰が|だれが|お前は|あんたは)$")
_AFTER_A_NAME = re.compile(
    "かよ|のくせ|扱い|呼ばわり|野郎|みたい|以下|じゃあるまい|って(?:言|呼)|め(?:[!。]|$)"
)
_ROLES = tuple(
    map(re.compile, ("の", "[はも]", "[がを]", "[、,]", "[にでとへ]", "だ|です|じゃ|な[のん]", "し|す[るん]"))
)


class Mention(NamedTuple):
    place: int
    turn: Turn
    words: Sequence[Token]
    phrase: Sequence[Token]
    """The words with any that の joins to them: 部室の掃除."""
    things: frozenset[str]
    meaning: Vector


class Candidate(NamedTuple):
    phrase: str
    figures: Vector


def find_point(turns: Sequence[Turn], model: PointModel, *, trouble: Act = Act.HOSTILE) -> str:
    """Naming the wrong thing is worse than naming none, so this is "" where nothing is likely."""
    ranked = [(model(figures), phrase) for phrase, figures in candidates(turns, trouble=trouble)]
    chance, phrase = max(ranked, default=(0, ""))
    return phrase if chance >= _LIKELY else ""


def candidates(turns: Sequence[Turn], *, trouble: Act = Act.HOSTILE) -> Iterator[Candidate]:
    turns = turns[-REACH:]
    onset = _onset(turns, trouble)
    mentions = [Mention(place, turn, *noun) for place, turn in enumerate(turns) for noun in _nouns(turn.line)]
    unsafe = _unsafe(mentions, onset)
    names = {turn.author for turn in turns}
    seen = set[frozenset[str]]()
    for mention in mentions:
        if mention.things in seen:
            continue
        for words in (mention.phrase, mention.words):
            phrase = spelling(mention.turn.line, words)
            if unsafe.isdisjoint(_things(words)) and is_sayable(phrase, words, names):
                seen.add(mention.things)
                yield Candidate(phrase, _figures(mention, mentions, turns, onset))
                break


def _onset(turns: Sequence[Turn], act: Act) -> int:
    """The place of the first message that shows the act nearly as plainly as any."""
    strongest = max(turn.chance(act) for turn in turns)
    return next(place for place, turn in enumerate(turns) if turn.chance(act) >= 0.7 * strongest)


@lru_cache(maxsize=256)
def _nouns(line: Line) -> list[tuple[Sequence[Token], Sequence[Token], frozenset[str], Vector]]:
    """The fields of a ``Mention`` that are the same in every window."""
    runs = noun_runs(line)
    joined = [
        (one, other) for one, other in pairwise(runs) if line.text[one[-1].end : other[0].start] == "の"
    ]
    return [
        (
            run,
            next((pair[0] + pair[1] for pair in joined if run in pair), run),
            _things(run),
            sentence_vector(run),
        )
        for run in runs
    ]


def _things(words: Sequence[Token]) -> frozenset[str]:
    return frozenset(word.lemma for word in words if is_thing(word))


def _unsafe(mentions: Sequence[Mention], onset: int) -> set[str]:
    """No list holds every insult, so a word must be plainly practical, or calmly said before the quarrel."""
    calm, doubtful = set[str](), set[str]()
    for place, turn, words, _, things, _ in mentions:
        text = turn.line.text
        if _BEFORE_A_NAME.search(text, 0, words[0].start) or _AFTER_A_NAME.match(text, words[-1].end):
            doubtful |= things
        elif place < onset and not turn.is_heated:
            calm |= things
    said = {thing for mention in mentions for thing in mention.things}
    return {thing for thing in said if is_slight(thing) or not (thing in calm - doubtful or is_matter(thing))}


def _figures(mention: Mention, mentions: Sequence[Mention], turns: Sequence[Turn], onset: int) -> Vector:
    figures = [
        *_as_words(mention),
        *_as_placed(mention, turns, onset),
        *_as_taken_up(mention, mentions, onset),
    ]
    return np.concatenate([figures, mention.meaning], dtype=np.float32)


def _as_words(mention: Mention) -> list[float]:
    _, turn, words, phrase, things, _ = mention
    return [
        2 * max(map(nearness_to_matters, things)),
        max(map(nearness_to_matters, things)) == 1,
        max(rarity(thing) or _RAREST for thing in things) / 4,
        len(words) > 1,
        phrase[0] is not words[0],
        phrase[-1] is not words[-1],
        words[-1].pos[2] == "サ変可能",
        any(word.pos[1] == "固有名詞" for word in words),
        phrase[0].start == 0,
        *(bool(role.match(turn.line.text, phrase[-1].end)) for role in _ROLES),
    ]


def _as_placed(mention: Mention, turns: Sequence[Turn], onset: int) -> list[float]:
    place, turn, *_ = mention
    return [
        *(onset - place == distance for distance in range(4)),
        max(onset - place - 3, 0) / 3,
        place > onset,
        turn.author == turns[onset].author,
        any(other.author == turn.author and other.is_heated for other in turns[onset:]),
        turn.is_heated,
        "aside" in turn.line.cues,
        any("aside" in later.line.cues for later in turns[place + 1 : onset + 1]),
    ]


def _as_taken_up(mention: Mention, mentions: Sequence[Mention], onset: int) -> list[float]:
    """Whether the talk stayed with it as far as the quarrel, or moved on to other things."""
    echoes = [other for other in mentions if mention.things & other.things]
    places = {echo.place for echo in echoes}
    likeness: dict[int, float] = {}
    for other in mentions:
        if other.place != mention.place:
            likeness[other.place] = max(likeness.get(other.place, 0), mention.meaning.dot(other.meaning))
    since = [alike for place, alike in likeness.items() if max(places) < place < onset]
    return [
        min(len(places) - 1, 2),
        len({echo.turn.author for echo in echoes}) > 1,
        min(places) < onset <= max(places),
        min(places) < onset and not since,
        sum(alike < _RELATED for alike in since),
        sum(alike >= _RELATED for alike in likeness.values()) / 2,
        2 * max((alike for place, alike in likeness.items() if place >= onset), default=0),
        2 * max((alike for place, alike in likeness.items() if place < mention.place), default=0),
    ]
