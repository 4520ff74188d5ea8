from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from manuscripts.bible.entries import Bible
from manuscripts.judges.checks.digest import Digest
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding


@dataclass(frozen=True, kw_only=True)
class Case:
    """An episode, and all that it is checked against."""

    episode: Episode
    bible: Bible
    earlier: Sequence[Digest] = ()
    """What the episodes before it established, in order. Numbers may be missing."""


class Check(Protocol):
    def __call__(self, case: Case, /) -> list[Finding] | None:
        """None where there is nothing to check against."""
