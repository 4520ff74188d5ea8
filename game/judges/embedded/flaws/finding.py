"""What a check for one flaw answers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.judges.embedded.words import Span


class Finding(NamedTuple):
    severity: float
    """From 0 to 1. A doubtful flaw costs a little; only a plain one is named to the player."""
    spans: Sequence[Span] = ()
    """The words at fault, where it is not the reply as a whole."""


NOTHING = Finding(0)
