from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from manuscripts.text.analysis import Analysis, analyse
from manuscripts.text.prose import Prose


class StoryDate(NamedTuple):
    """Not a ``date``, since a fictional calendar may have a thirteenth month."""

    year: int
    month: int
    day: int

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"


@dataclass(frozen=True, kw_only=True)
class Episode:
    """An episode as the engines read it."""

    prose: Prose
    number: int = 1
    title: str = ""
    story_date: StoryDate | None = None
    """The day on which it opens."""
    flashback: bool = False

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.prose)
