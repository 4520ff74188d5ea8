"""What counts on a leaderboard, and in which place."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum

MAX_FALLBACKS = 2
BOARD_QUALITY = 45
"""Only turns of this quality bring their XP to the boards."""

# One tap on an IME's prediction can put in a whole phrase, and dictation runs at about ten characters
# a second. Twice that pace, on top of such a phrase, is more than any person manages.
HEAD_START_CHARACTERS = 20
CHARACTERS_A_SECOND = 20


class Unranked(StrEnum):
    UNFINISHED = "unfinished"
    PRACTICE = "practice"
    NO_JUDGE = "no_judge"
    FALLBACKS = "fallbacks"
    PASTED = "pasted"
    IMPOSSIBLE = "impossible"
    TYPED = "typed"


class Kind(StrEnum):
    XP = "xp"
    BEST = "best"
    VOICE = "voice"
    COMBO = "combo"
    DAILY = "daily"
    DUEL = "duel"


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def start(self, day: date) -> date | None:
        """The first day of the period that holds ``day``. Weeks begin on Monday."""
        if self is Period.ALL:
            return None
        return day - timedelta(days=day.weekday()) if self is Period.WEEK else day


def board_key(kind: Kind, period: Period, day: date, season_id: int | None) -> str:
    """What a standing's row calls its board. Stored, so its form must not change."""
    return f"{kind}:{period}:{period.start(day) or ''}:{season_id or ''}"


def is_impossible(characters: int, seconds: float) -> bool:
    return characters > HEAD_START_CHARACTERS + CHARACTERS_A_SECOND * seconds


def ranks(values: Sequence[int], *, first_rank: int = 1, skipped: int = 0) -> list[int]:
    """Ranks for a page of falling values, as in 1, 2, 2, 4. ``skipped`` rows come before the page."""
    found: list[int] = []
    for index, value in enumerate(values):
        tied = index and value == values[index - 1]
        found.append(first_rank if not index else found[-1] if tied else skipped + index + 1)
    return found
