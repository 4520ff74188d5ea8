import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta

from django.utils import timezone

logger = logging.getLogger(__name__)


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

    async def every(self, interval: timedelta, chore: Callable[[], Awaitable[object]]) -> None:
        """Do a chore now, and again after each pause, even when it fails."""
        while True:
            try:
                await chore()
            except Exception:
                logger.exception("A chore failed")
            await self.sleep_until(self.now() + interval)


def site_day(moment: datetime) -> date:
    """The date in the site's own time zone, by which boards, challenges and token caps turn over."""
    return moment.astimezone(timezone.get_default_timezone()).date()
