"""Noticing the site's own outages, in any of its processes, so that they are never a player's time."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from uuid import uuid4

from channels.db import database_sync_to_async as in_database
from channels.layers import get_channel_layer
from django.db import DatabaseError

from convdash.clock import Clock
from convdash.hosting.database import drop_dead_connections
from convdash.monitoring.models import Heartbeat
from convdash.sockets.consumer import OPEN_SOCKETS

logger = logging.getLogger(__name__)

INTERVAL = timedelta(seconds=1)
LAPSE = timedelta(seconds=5)
"""A process that has not reported for this long was stalled, or is gone."""
KEPT = timedelta(days=1)


def last_outage(heartbeats: Collection[Heartbeat], now: datetime) -> datetime:
    """When the site last came up, or lost a process, its database or its channel layer."""

    def moments(process: Heartbeat) -> Iterator[datetime]:
        if not any(other.started_at < process.started_at <= other.seen_at for other in heartbeats):
            yield process.started_at
        if process.failed_at:
            yield process.failed_at
        if process.seen_at + LAPSE < now:
            yield process.seen_at + INTERVAL

    return max(moment for process in heartbeats for moment in moments(process))


class Lookout:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.id = uuid4()
        self.channel: str | None = None
        self.has_missed_news = False

    async def keep_watch(self) -> None:
        await self.clock.every(INTERVAL, self.beat)

    async def beat(self) -> None:
        try:
            await self._hear_echo()
        except Exception:
            logger.exception("The channel layer is not carrying news")
            self.channel, self.has_missed_news = None, True
            self.clock.begin_outage()
        else:
            if self.has_missed_news:
                self.has_missed_news = False
                for socket in list(OPEN_SOCKETS):
                    await socket.hang_up()  # Its groups have gone with Redis. Reconnecting joins them again.
        await in_database(self._report)()

    async def _hear_echo(self) -> None:
        """Through a group, which a Redis that has restarted since the last beat no longer has."""
        layer, group = get_channel_layer(), f"lookout.{self.id.hex}"
        assert layer is not None
        async with asyncio.timeout(LAPSE.total_seconds()):
            if self.channel is None:
                self.channel = await layer.new_channel()
                await layer.group_add(group, self.channel)
            await layer.group_send(group, {"type": "lookout.echo"})
            await layer.receive(self.channel)
            await layer.group_add(group, self.channel)  # Membership expires.

    def _report(self) -> None:
        clock = self.clock
        try:
            heartbeats = list(Heartbeat.objects.exclude(pk=self.id))
            now = clock.now()
            own = Heartbeat(self.id, clock.started_at, now, now if clock.is_out else clock.failed_at)
            own.save()
            if old := [it.pk for it in heartbeats if it.seen_at < now - KEPT]:
                Heartbeat.objects.filter(pk__in=old).delete()
        except DatabaseError:
            clock.begin_outage()
            drop_dead_connections()
            raise
        clock.site_up_since = last_outage([own, *heartbeats], now)
        if not self.has_missed_news:
            clock.vouch_for(LAPSE)
