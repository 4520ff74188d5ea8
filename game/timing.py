"""The clock of a turn, computed from timestamps. Nothing here ticks."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MIN_LIMIT, MAX_LIMIT = 3, 60
MAX_LAG = timedelta(seconds=0.5)
"""The most that is refunded for the network, and so the most that faking a slow one can win."""
GRACE = timedelta(seconds=2)
"""How long after the deadline the page may still send what was typed."""
UPLOAD_ALLOWANCE = timedelta(seconds=1)
"""The most that is refunded for a clip's way to the server. A longer wait counts as the player's."""
SPEAKING_TIME = timedelta(seconds=35)
"""How long after the deadline a voice turn waits: for the longest clip, and for its upload."""
ABANDONED_AFTER = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class TurnClock:
    opened_at: datetime
    limit: int
    grace: timedelta = GRACE

    @property
    def deadline(self) -> datetime:
        return self.opened_at + timedelta(seconds=self.limit)

    @property
    def closes_at(self) -> datetime:
        return self.deadline + self.grace

    def seconds_taken(self, arrived_at: datetime, *, lag: timedelta) -> float:
        """``lag`` is one measured round trip: the line's way out and the reply's way back."""
        taken = arrived_at - self.opened_at - min(max(lag, timedelta()), MAX_LAG)
        return round(max(0, taken.total_seconds()), 3)

    def seconds_to_speak(self, uploaded_at: datetime, *, clip_seconds: float, onset: float) -> float:
        """A clip is taken to end as it is sent, and to begin no sooner than the clock.

        So time that the clip does not cover came before it, and cutting off its start wins nothing.
        """
        uncovered = (uploaded_at - self.opened_at - UPLOAD_ALLOWANCE).total_seconds() - clip_seconds
        return round(onset + max(0, uncovered), 3)


def reading_time(line: str) -> timedelta:
    """The longest that reading a line aloud may hold back the clock: enough for a slow voice."""
    return timedelta(seconds=1.5 + 0.22 * len(line))
