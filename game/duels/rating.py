"""Elo ratings, and which duels move them."""

from datetime import timedelta
from enum import StrEnum

FIRST_RATING = 1000
LOWEST_RATING = 100
STAKE = 32
RATED_MEETINGS = 3
MEETINGS_REMEMBERED = timedelta(days=7)


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Unrated(StrEnum):
    REPEAT = "repeat"
    GUEST = "guest"
    NO_JUDGE = "no_judge"


_WORTH = {Result.WON: 1, Result.DRAWN: 0.5, Result.LOST: 0}


def result_of(points: int, against: int) -> Result:
    return Result.WON if points > against else Result.LOST if points < against else Result.DRAWN


def rating_change(rating: int, opponent: int, result: Result) -> int:
    expected: float = 1 / (1 + 10 ** ((opponent - rating) / 400))
    return max(round(STAKE * (_WORTH[result] - expected)), LOWEST_RATING - rating)


def why_unrated(*, meetings: int, is_guest: bool, against_guest: bool, was_judged: bool) -> Unrated | None:
    """``meetings`` counts the pair's earlier duels within ``MEETINGS_REMEMBERED``."""
    reasons = {
        Unrated.REPEAT: meetings >= RATED_MEETINGS,
        # Each private window is a new guest, and would be a way round the limit on one pair.
        Unrated.GUEST: against_guest and not is_guest,
        Unrated.NO_JUDGE: not was_judged,
    }
    return next((reason for reason, applies in reasons.items() if applies), None)
