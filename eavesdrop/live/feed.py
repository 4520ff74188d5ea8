"""The listening half of a room's socket: subscribe, send a snapshot, then pass on numbered news."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TypeVar
from urllib.parse import parse_qs
from uuid import UUID, uuid4

from channels.db import database_sync_to_async as in_database
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from convdash.clock import Clock
from convdash.sockets.consumer import CLOSE_LOGGED_OUT, CLOSE_NOT_FOUND, FrameConsumer
from convdash.sockets.tasks import spawn
from eavesdrop.live.frames import Frame
from eavesdrop.live.relay import Inbox, Relay
from eavesdrop.live.watch import Watch
from eavesdrop.models import Member, Room
from eavesdrop.services import presence, reading
from eavesdrop.services.news import Json, publish

T = TypeVar("T")

CLOSE_FAULT = 4500


class LoggedOutError(Exception):
    pass


class RoomFeed(FrameConsumer[Frame]):
    channel_layer_alias = "none"  # The relay listens to the layer, once for all of a room's sockets.

    listener_id: int

    def __init__(self, *, clock: Clock, relay: Relay) -> None:
        super().__init__(clock=clock)
        self.relay = relay
        self.name = uuid4().hex
        self.inbox = Inbox()
        self.turn = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        query = {name: given[0] for name, given in parse_qs(scope["query_string"].decode("latin-1")).items()}
        since = query.get("since", "")
        self.room_id: UUID = scope["url_route"]["kwargs"]["room_id"]
        self.player_id: int = scope["user"].pk
        self.language = query["lang"] if query.get("lang") in dict(settings.LANGUAGES) else "ja"
        self.watch = Watch(oldest=int(since) if since.isdecimal() and len(since) < 19 else None)
        # Channels calls ``disconnect`` only after a clean close, and a crash must leave no ghost either.
        async with AsyncExitStack() as self.on_exit:
            await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        await self.accept()
        async with self.as_member():
            arrival = await self.call(presence.arrive, socket=self.name, now=self.clock.now())
            self.on_exit.push_async_callback(self.depart)
            self.on_exit.push_async_callback(self.relay.unsubscribe, self.room_id, self.inbox)
            await self.relay.subscribe(self.room_id, self.inbox)
            await self.resync()
            await publish(arrival)
            for work in (self.follow, self.keep_time):
                self.on_exit.callback(spawn(work()).cancel)

    async def depart(self) -> None:
        departure = await in_database(presence.depart)(self.room_id, socket=self.name, now=self.clock.now())
        await publish(departure)

    async def call(self, service: Callable[..., T], **arguments: Any) -> T:
        """A revoked socket is closed within seconds, and nothing may be said or read even in those."""

        def if_logged_in() -> T:
            if (login := self.login) and not login.is_live(self.clock.now()):
                raise LoggedOutError
            return service(self.room_id, self.player_id, **arguments)

        result: T = await in_database(if_logged_in)()
        return result

    @asynccontextmanager
    async def as_member(self) -> AsyncIterator[None]:
        """One thing at a time, so that no news overtakes a snapshot, and only for as long as they belong."""
        async with self.turn:
            try:
                yield
            except (Room.DoesNotExist, Member.DoesNotExist):
                await self.turn_away("not_found", CLOSE_NOT_FOUND)
            except LoggedOutError:
                await self.turn_away("logged_out", CLOSE_LOGGED_OUT)

    async def resync(self) -> None:
        snapshot = await self.call(reading.snapshot, since=self.watch.oldest)
        self.listener_id = snapshot.member.room.listener_id
        await self.send_frames(self.watch.snapshot(snapshot))

    async def follow(self) -> None:
        try:
            while not self.closed:
                event = await self.inbox.get()
                async with self.as_member():
                    await self.pass_on(event)
        except Exception:
            await self.close(CLOSE_FAULT)  # A socket that had gone deaf would look like a quiet room.
            raise

    async def pass_on(self, event: Json) -> None:
        match event:
            case {"seq": seq} if seq <= self.watch.seq:
                pass
            case {"seq": seq, "type": kind}:
                if seq > self.watch.seq + 1 or kind == "reset" or self.watch.is_left_out(event):
                    await self.resync()
                else:
                    await self.send_frame(self.watch.update(event))
            case {"type": "typing", "player": player, "member": member}:
                if player != self.player_id and player not in self.watch.blocked:
                    await self.send_frame({"type": "typing", "member": member})
            case {"type": "presence"}:
                await self.send_frame(event)
            case {"type": "blocks", "player": self.player_id}:
                await self.resync()
            case {"type": "heartbeat"}:
                await self.check_in()

    async def keep_time(self) -> None:
        while True:
            await self.clock.sleep_until(self.clock.now() + presence.HEARTBEAT)
            self.inbox.put_nowait({"type": "heartbeat"})

    async def check_in(self) -> None:
        await self.relay.subscribe(self.room_id, self.inbox)
        seq, here = await self.call(presence.stay, socket=self.name, now=self.clock.now())
        if seq > self.watch.seq:
            await self.resync()
        await self.send_frame(here.event)

    async def turn_away(self, code: str, close: int) -> None:
        with translation.override(self.language):
            message = _("You are not in this room, or you have been logged out.")
        if not self.closed:
            await self.refuse(code, message, close=close)

    async def send_frames(self, frames: Iterable[Json]) -> None:
        for frame in frames:
            await self.send_frame(frame)
