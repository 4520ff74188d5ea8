"""The clock of a turn, computed from timestamps. Nothing here ticks."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MIN_LIMIT, MAX_LIMIT = 3, 60
MAX_LAG = timedelta(seconds=0.5)
"""The most that is refunded for the network, and so the most that faking a slow one can win."""
GRACE = timedelta(seconds=2)
"""How long after the deadline the page may still send what was typed."""
ABANDONED_AFTER = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class TurnClock:
    opened_at: datetime
    limit: int

    @property
    def deadline(self) -> datetime:
        return self.opened_at + timedelta(seconds=self.limit)

    @property
    def closes_at(self) -> datetime:
        return self.deadline + GRACE

    def seconds_taken(self, arrived_at: datetime, *, lag: timedelta) -> float:
        """``lag`` is one measured round trip: the line's way out and the reply's way back."""
        taken = arrived_at - self.opened_at - min(max(lag, timedelta()), MAX_LAG)
        return round(max(0, taken.total_seconds()), 3)
