import asyncio
from datetime import date, datetime

from django.utils import timezone


class Clock:
    """The time, for code that waits on it. Tests pass one that they move by hand."""

    def __init__(self) -> None:
        self.started_at = self.now()
        """When this server process began. It cannot have been watching anything older."""

    def now(self) -> datetime:
        return timezone.now()

    async def sleep_until(self, moment: datetime) -> None:
        # The event loop's monotonic clock drifts from the wall clock, and may wake us early.
        while (seconds := (moment - self.now()).total_seconds()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(seconds)


def site_day(moment: datetime) -> date:
    """The date in the site's own time zone, by which boards, challenges and token caps turn over."""
    return moment.astimezone(timezone.get_default_timezone()).date()
