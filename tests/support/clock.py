import asyncio
from datetime import UTC, datetime, timedelta

from convdash.clock import Clock

START = datetime(2026, 4, 8, 3, tzinfo=UTC)
"""Noon on a Wednesday in Tokyo."""


def at(seconds):
    return START + timedelta(seconds=seconds)


class HandClock(Clock):
    """Moves only when told to."""

    def __init__(self, now=START):
        self._now = now
        self._moved = asyncio.Event()
        super().__init__()

    def now(self):
        return self._now

    def advance(self, seconds):
        self._now += timedelta(seconds=seconds)
        self._moved.set()
        self._moved = asyncio.Event()

    async def sleep_until(self, moment):
        while self._now < moment:
            await self._moved.wait()
