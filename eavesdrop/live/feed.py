"""The listening half of a room's socket: subscribe, send a snapshot, then pass on numbered news."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import parse_qs
from uuid import UUID

from channels.db import database_sync_to_async as in_database
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from convdash.sockets.consumer import CLOSE_LOGGED_OUT, CLOSE_NOT_FOUND, FrameConsumer
from convdash.sockets.tasks import spawn
from eavesdrop.live.frames import Frame
from eavesdrop.live.watch import Watch
from eavesdrop.models import Member, Room
from eavesdrop.services import presence, reading
from eavesdrop.services.news import Json, group_of, publish


class RoomFeed(FrameConsumer[Frame]):
    room_id: UUID
    player_id: int
    listener_id: int
    language: str
    watch: Watch
    heartbeat: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Channels calls ``disconnect`` only after a clean close, and the heartbeat would outlive a crash.
            if self.heartbeat:
                self.heartbeat.cancel()

    async def connect(self) -> None:
        scope: Any = self.scope
        query = {name: given[0] for name, given in parse_qs(scope["query_string"].decode("latin-1")).items()}
        since = query.get("since", "")
        self.room_id, self.player_id = scope["url_route"]["kwargs"]["room_id"], scope["user"].pk
        self.language = query["lang"] if query.get("lang") in dict(settings.LANGUAGES) else "ja"
        self.watch = Watch(oldest=int(since) if since.isdecimal() and len(since) < 19 else None)
        self.turn = asyncio.Lock()
        await self.accept()
        async with self.as_member():
            arrival = await in_database(presence.arrive)(
                self.room_id, self.player_id, socket=self.channel_name, now=self.clock.now()
            )
            self.groups = [group_of(self.room_id)]
            self.heartbeat = spawn(self.beat_forever())
            await self.subscribe()
            await self.resync()
            await publish(arrival)

    async def disconnect(self, code: int) -> None:
        if self.heartbeat:
            self.heartbeat.cancel()
            leave = in_database(presence.depart)
            await publish(await leave(self.room_id, socket=self.channel_name, now=self.clock.now()))

    @asynccontextmanager
    async def as_member(self) -> AsyncIterator[None]:
        """One thing at a time, so that no news overtakes a snapshot, and only for as long as they belong."""
        async with self.turn:
            try:
                yield
            except (Room.DoesNotExist, Member.DoesNotExist):
                await self.turn_away("not_found", CLOSE_NOT_FOUND)

    async def subscribe(self) -> None:
        await self.channel_layer.group_add(group_of(self.room_id), self.channel_name)

    async def resync(self) -> None:
        snapshot = await in_database(reading.snapshot)(self.room_id, self.player_id, since=self.watch.oldest)
        self.listener_id = snapshot.member.room.listener_id
        await self.send_frames(self.watch.snapshot(snapshot))

    async def room_news(self, message: Json) -> None:
        if not self.closed:
            async with self.as_member():
                await self.pass_on(message["event"])

    async def pass_on(self, event: Json) -> None:
        match event:
            case {"seq": seq} if seq <= self.watch.seq:
                pass
            case {"seq": seq, "type": kind}:
                if seq > self.watch.seq + 1 or kind == "reset" or self.watch.is_left_out(event):
                    await self.resync()
                else:
                    await self.send_frame(self.watch.update(event))
            case {"type": "blocks", "player": self.player_id}:
                await self.resync()
            case {"type": "typing", "player": player, "member": member}:
                if player != self.player_id and player not in self.watch.blocked:
                    await self.send_frame({"type": "typing", "member": member})
            case {"type": "presence"}:
                await self.send_frame(event)

    async def beat_forever(self) -> None:
        """The layer may drop news and forgets old subscribers, and logging out closes no socket."""
        while not self.closed:
            await self.clock.sleep_until(self.clock.now() + presence.HEARTBEAT)
            async with self.as_member():
                if await self.may_go_on():
                    await self.subscribe()
                    seq, here = await in_database(presence.stay)(
                        self.room_id, self.player_id, socket=self.channel_name, now=self.clock.now()
                    )
                    if seq > self.watch.seq:
                        await self.resync()
                    await self.send_frame(here.event)

    async def may_go_on(self) -> bool:
        if not await self.is_logged_in():
            await self.turn_away("logged_out", CLOSE_LOGGED_OUT)
        return not self.closed

    async def turn_away(self, code: str, close: int) -> None:
        with translation.override(self.language):
            message = _("You are not in this room, or you have been logged out.")
        if not self.closed:
            await self.refuse(code, message, close=close)

    async def send_frames(self, frames: Iterable[Json]) -> None:
        for frame in frames:
            await self.send_frame(frame)
