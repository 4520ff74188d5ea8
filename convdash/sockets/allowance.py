from dataclasses import dataclass
from datetime import datetime


@dataclass
class Allowance:
    """A token bucket that goes into debt, so that a sender who keeps pushing can be told from a burst."""

    burst: int
    per_second: float
    _spent: float = 0
    _at: datetime | None = None

    def spend(self, now: datetime) -> float:
        """Count one frame, and return by how many frames the sender is over the allowance."""
        idle = max(0, (now - (self._at or now)).total_seconds())
        self._spent = max(0, self._spent - idle * self.per_second) + 1
        self._at = now
        return max(0, self._spent - self.burst)
