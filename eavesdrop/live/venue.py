from dataclasses import dataclass
from uuid import UUID

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.sockets.tasks import spawn
from eavesdrop.listener.talk import Message
from eavesdrop.services.listening import Draft
from eavesdrop.services.news import publish
from eavesdrop.services.talking import post_reply, read_window


@dataclass(frozen=True, slots=True)
class RoomVenue:
    """A room, as its listener reads it and speaks in it."""

    room_id: UUID
    clock: Clock

    def window(self) -> list[Message]:
        return read_window(self.room_id)

    async def post(self, draft: Draft) -> int | None:
        stored = await in_database(post_reply)(self.room_id, draft, now=self.clock.now())
        if stored is None or stored.news is None:
            return None
        spawn(publish(stored.news))  # It is posted once it is stored, whatever becomes of the news.
        return stored.id
