"""What later episodes need to know of this one, so that it is never analysed again."""

from dataclasses import dataclass

from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode


@dataclass(frozen=True, slots=True, kw_only=True)
class Digest:
    number: int
    appearances: dict[str, int]
    """How often each of the bible's characters is named, by their ``name``."""
    threads: dict[str, str]
    """The words in which each thread shows, by its ``id``."""


def digest(episode: Episode, bible: Bible) -> Digest:
    return Digest(number=episode.number, appearances={}, threads={})


def digest_key(bible: Bible) -> str:
    """A stored digest holds for as long as this and its episode stay the same."""
    return ""
