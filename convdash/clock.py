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
        self.site_up_since = self.started_at
        """The end of the last outage in any process. Until it has heard from others, this one's start."""
        self.failed_at: datetime | None = None
        self._sound_until: datetime | None = None

    @property
    def is_out(self) -> bool:
        return self._sound_until is not None and self._sound_until <= self.now()

    @property
    def watching_since(self) -> datetime:
        """A turn that opened before this has been through an outage, which is not the player's time."""
        if self.is_out:
            return self.now()
        return max(self.site_up_since, self.failed_at or self.site_up_since)

    def note_failure(self) -> None:
        self.failed_at = self.now()

    def begin_outage(self) -> None:
        self._sound_until = self.now()

    def vouch_for(self, period: timedelta) -> None:
        """End any outage. Another begins by itself unless this is called again within ``period``."""
        if self.is_out:
            self.note_failure()
        self._sound_until = self.now() + period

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
