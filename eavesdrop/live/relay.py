"""One subscription to the layer for each room that is open in this process, however many sockets it has."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from convdash.clock import Clock
from convdash.sockets.tasks import spawn
from eavesdrop.services.news import Json, group_of, layer

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=1)

Inbox = asyncio.Queue[Json]


@dataclass(frozen=True, slots=True)
class _Subscription:
    channel: str
    inboxes: set[Inbox]
    reader: asyncio.Task[None]


class Relay:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._rooms: dict[UUID, _Subscription] = {}

    async def subscribe(self, room_id: UUID, inbox: Inbox) -> None:
        """Call it again now and then: the layer forgets a group after a day, or when Redis restarts."""
        channel = await layer().new_channel()
        if room_id not in self._rooms:
            inboxes: set[Inbox] = set()
            self._rooms[room_id] = _Subscription(channel, inboxes, spawn(self._read(channel, inboxes)))
        subscription = self._rooms[room_id]
        subscription.inboxes.add(inbox)
        await layer().group_add(group_of(room_id), subscription.channel)

    async def unsubscribe(self, room_id: UUID, inbox: Inbox) -> None:
        if subscription := self._rooms.get(room_id):
            subscription.inboxes.discard(inbox)
            if not subscription.inboxes:
                del self._rooms[room_id]
                subscription.reader.cancel()
                await layer().group_discard(group_of(room_id), subscription.channel)

    async def _read(self, channel: str, inboxes: set[Inbox]) -> None:
        while True:
            try:
                message = await layer().receive(channel)
            except Exception:
                logger.exception("A room's news could not be received")
                await self.clock.sleep_until(self.clock.now() + RETRY_AFTER)
            else:
                for inbox in inboxes:
                    inbox.put_nowait(message["event"])
