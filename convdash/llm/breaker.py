from dataclasses import dataclass

FAILURES_BEFORE_REST = 3
REST_SECONDS = 30


@dataclass
class Breaker:
    """Spares players the wait for an endpoint that keeps failing. Times are monotonic seconds."""

    failures: int = 0
    resting_until: float = 0

    def admits(self, now: float) -> bool:
        if self.failures < FAILURES_BEFORE_REST:
            return True
        if now < self.resting_until:
            return False
        # One call tries the endpoint again; the others keep resting until it has succeeded.
        self.resting_until = now + REST_SECONDS
        return True

    def note(self, now: float, *, succeeded: bool) -> None:
        self.failures = 0 if succeeded else self.failures + 1
        self.resting_until = now + REST_SECONDS
