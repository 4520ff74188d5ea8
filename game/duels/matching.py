"""Who in the queue meets whom."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

FIRST_REACH = 100
REACH_A_SECOND = 20
ANYONE_AFTER = timedelta(seconds=30)
OFFER_AFTER = timedelta(seconds=15)
GONE_AFTER = timedelta(seconds=8)
"""A waiting page asks every second or so. One that has not for this long was closed."""


@dataclass(frozen=True, slots=True)
class Seeker:
    player_id: int
    rating: int
    since: datetime


def reach(waited: timedelta) -> float:
    """The widest gap in rating that is accepted after this wait."""
    return math.inf if waited >= ANYONE_AFTER else FIRST_REACH + REACH_A_SECOND * waited.total_seconds()


def choose_opponent(seeker: Seeker, others: Iterable[Seeker], *, now: datetime) -> Seeker | None:
    """The nearest in rating whom the longer wait of the two reaches; of equals, the first to come."""

    def gap(other: Seeker) -> int:
        return abs(other.rating - seeker.rating)

    reached = [
        other
        for other in others
        if other.player_id != seeker.player_id and gap(other) <= reach(now - min(seeker.since, other.since))
    ]
    return min(reached, key=lambda other: (gap(other), other.since), default=None)
