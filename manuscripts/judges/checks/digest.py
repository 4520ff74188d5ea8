"""What later episodes need to know of this one, so that it is never analysed again."""

import hashlib
from dataclasses import dataclass

from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode
from manuscripts.judges.spelling import find_phrase

VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Digest:
    number: int
    appearances: dict[str, int]
    """How often each of the bible's characters is named, by their ``name``."""
    threads: dict[str, str]
    """The words in which each thread shows, by its ``id``."""


def digest(episode: Episode, bible: Bible) -> Digest:
    appearances = {}
    for character in bible.characters:
        names = (character.name, *character.aliases)
        if starts := {span.start for name in names for span in find_phrase(episode.analysis, name)}:
            appearances[character.name] = len(starts)
    return Digest(number=episode.number, appearances=appearances, threads=_threads(episode, bible))


def _threads(episode: Episode, bible: Bible) -> dict[str, str]:
    shown = {}
    for thread in bible.threads:
        for phrase in (*thread.keywords, *thread.allowed_expressions):
            if spans := find_phrase(episode.analysis, phrase):
                shown[thread.id] = episode.prose.text[spans[0].start : spans[0].end]
                break
    return shown


def digest_key(bible: Bible) -> str:
    """A stored digest holds for as long as this and its episode stay the same."""
    names = [(it.name, it.aliases) for it in bible.characters]
    threads = [(it.id, it.keywords, it.allowed_expressions) for it in bible.threads]
    return hashlib.sha256(repr((VERSION, names, threads)).encode()).hexdigest()[:32]
