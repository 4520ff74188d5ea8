"""What later episodes need to know of this one, so that it is never analysed again."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from manuscripts.bible.entries import Bible
from manuscripts.judges.checks.threads.things import words_on
from manuscripts.judges.episode import Episode, StoryDate
from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.event_words import vocabulary
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import read_story

VERSION = 7
"""Raise it with any change to ``story`` or its lexicon, so that stored digests are made again."""


class Claim(NamedTuple):
    """A statement, parted from its episode's text."""

    topic: Topic
    subject: str
    detail: str
    value: str
    quote: str
    changes: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Digest:
    number: int
    appearances: dict[str, int]
    """How often each of the bible's characters is named, by their ``name``."""
    threads: dict[str, str]
    """The words in which each thread shows, by its ``id``; then lines on its object."""
    claims: tuple[Claim, ...] = ()
    date: StoryDate | None = None
    days: int | None = 0
    """How many pass between its opening and its end, where the text keeps count."""
    flashback: bool = False
    vocabulary: str = ""


def digest(episode: Episode, bible: Bible) -> Digest:
    story = read_story(episode, bible)
    return Digest(
        number=episode.number,
        appearances=dict(Counter(it.name for it in story.reading.people.mentions.all if it.name)),
        threads={it.id: words for it in bible.threads if (words := words_on(episode, it))},
        claims=_claims(story.statements),
        date=episode.story_date,
        days=story.days.passed_by(len(episode.prose.text)),
        flashback=episode.flashback,
        vocabulary=vocabulary(episode.analysis) if episode.story_date else "",
    )


def digest_key(bible: Bible) -> str:
    """A stored digest holds for as long as this and its episode stay the same."""
    threads = [(it.id, it.keywords, it.allowed_expressions) for it in bible.threads]
    return hashlib.sha256(repr((VERSION, cast_of(bible), threads)).encode()).hexdigest()[:32]


def claim_of(said: Statement) -> Claim:
    return Claim(said.topic, said.subject, said.detail, said.value, said.spot.quote, said.changes)


def _claims(statements: list[Statement]) -> tuple[Claim, ...]:
    """Each only once, and a change where it was last told."""
    kept: dict[tuple[object, ...], Statement] = {}
    for said in statements:
        key = (said.topic, said.subject, said.detail, said.value, said.changes)
        if said.sure and (said.changes or key not in kept):
            kept.pop(key, None)
            kept[key] = said
    return tuple(map(claim_of, kept.values()))
