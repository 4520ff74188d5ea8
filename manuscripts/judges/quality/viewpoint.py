"""Whose mind the narration is in, sentence by sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.quality.draft import Draft, Line
from manuscripts.judges.quality.lexicon import lexicon

_SELVES = {"私": "私", "わたし": "私", "僕": "僕", "俺": "俺", "我が輩": "吾輩", "儂": "儂", "わし": "儂"}
_KATAKANA = re.compile("[ァ-ヶー]{2,}")
_TITLES = frozenset({"さん", "君", "くん", "ちゃん", "様", "氏", "殿", "先輩", "先生"})
_UNNAMED = frozenset({"彼", "彼女"})
_TOPIC = re.compile("は|も|の(?:ほう|方)[はも]|としては|には")


class Subject(NamedTuple):
    """The person whom a sentence of narration is about."""

    name: str
    is_narrator: bool
    line: Line


def is_name(token: Token) -> bool:
    return token.pos[2] == "人名" or (
        token.pos[0] == "名詞"
        and (not token.known or token.pos[1] == "固有名詞")
        and bool(_KATAKANA.fullmatch(token.surface))
    )


def self_name(token: Token) -> str | None:
    return _SELVES.get(token.lemma) if token.pos[0] == "代名詞" else None


def subjects(draft: Draft) -> list[Subject]:
    names = {name for character in draft.bible.characters for name in (character.name, *character.aliases)}
    return [subject for line in draft.narration if (subject := _subject(line, names))]


def _subject(line: Line, names: set[str]) -> Subject | None:
    sentence, tokens = line.sentence, line.sentence.tokens
    for token, following in pairwise(tokens):
        if token.pos[0] not in ("名詞", "代名詞"):
            continue
        titled = following.surface in _TITLES
        if not _TOPIC.match(sentence.text, (following if titled else token).end - sentence.start):
            continue
        if narrator := self_name(token):
            return Subject(narrator, True, line)
        if titled or token.surface in names or is_name(token) or _may_be_a_person(token):
            return Subject(token.surface, False, line)
    return None


def _may_be_a_person(token: Token) -> bool:
    """Sudachi takes many invented names for common nouns."""
    return "person" in lexicon().words.get(token.lemma, ()) or bool(_KATAKANA.fullmatch(token.surface))


def minds(draft: Draft) -> list[Subject]:
    """Sentences that only their subject could tell: "I did", or another's thought given as a fact."""
    found = draft.derived(subjects)
    selves = sum(subject.is_narrator for subject in found)
    return [
        subject
        for subject in found
        if (subject.line.ending.past if subject.is_narrator else _is_read_from_inside(subject.line))
        # With no narrator, 彼 is most likely whoever was last named.
        and (subject.name not in _UNNAMED or selves > 2)
    ]


def _is_read_from_inside(line: Line) -> bool:
    return (
        line.count("mind", "feeling") > 0
        and not line.count("seeming")
        and line.length == len(line.sentence.text)
        and bool(line.ending.form)
    )


def shifts(draft: Draft) -> Iterator[tuple[Subject, Subject]]:
    """Each pair of minds that follow one another within a scene."""
    for before, after in pairwise(draft.derived(minds)):
        if before.name != after.name and before.line.sentence.scene == after.line.sentence.scene:
            yield before, after


def handover(draft: Draft) -> tuple[Subject, Subject] | None:
    """Where "I" and the main character take each other's place in mid-scene, and are never seen together."""
    found = draft.derived(subjects)
    selves = [subject for subject in found if subject.is_narrator and subject.line.ending.form]
    named = Counter(it.name for it in found if not it.is_narrator and it.name not in _UNNAMED)
    if len(selves) < 2:
        return None
    with_self = [line for line in draft.narration if any(map(self_name, line.sentence.tokens))]
    opens, closes = with_self[0].sentence.start, with_self[-1].sentence.start
    for name, count in named.most_common(2):
        theirs = [subject for subject in found if subject.name == name]
        seen = [line.sentence.start for line in draft.narration if name in line.sentence.text]
        if seen[-1] < opens and count >= 2:
            before, after = theirs[-1], selves[0]
        elif closes < seen[0] and min(count, len(selves)) >= 3:
            before, after = selves[-1], theirs[0]
        else:
            continue
        if before.line.sentence.scene == after.line.sentence.scene:
            return before, after
    return None
