import asyncio
import itertools

from asgiref.sync import sync_to_async
from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.test import Client

from convdash.sockets import tasks
from convdash.sockets.middleware import SameOrigin
from eavesdrop.live.routing import room_routes
from eavesdrop.services import talking
from tests.support.clock import START
from tests.support.sockets import PATIENCE, Tab, settled

_keys = itertools.count(1)


def say(room, player, text="こんにちは", *, now=START, **options):
    """Store a message, and return its id."""
    return talking.say(room.pk, player.pk, text=text, key=f"k{next(_keys)}", now=now, **options).id


def client_of(player):
    client = Client()
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    return client


class Seat(Tab):
    """A page's socket to a room."""

    async def ask(self, kind, **fields):
        await self.send_json_to({"type": kind, **fields})

    async def next(self, kind):
        return await self.until(lambda frame: frame["type"] == kind)

    async def message(self):
        return (await self.next("message"))["message"]

    async def write(self, text, **fields):
        key = f"k{next(_keys)}"
        await self.ask("say", key=key, text=text, **fields)
        return (await self.until(lambda frame: frame.get("message", {}).get("key") == key))["message"]

    async def page(self):
        """The next snapshot, page of history or error, with the parts that came ahead of it."""
        parts = []
        while (frame := await self.frame())["type"] not in ("snapshot", "history", "error"):
            parts += frame.get("messages", [])
        return frame | {"messages": parts + frame.get("messages", [])}


class Seats:
    def __init__(self, clock):
        self.clock = clock
        self.opened = []
        self.process = self.another_process()

    def another_process(self):
        """It shares only the database and the layer."""
        return SameOrigin(AuthMiddlewareStack(URLRouter(room_routes(self.clock))))

    async def take(self, room, player, *, query="lang=en", process=None):
        headers, client = [(b"host", b"testserver")], None
        if player:
            client = await sync_to_async(client_of)(player)
            headers.append((b"cookie", f"sessionid={client.cookies['sessionid'].value}".encode()))
        seat = Seat(process or self.process, f"/ws/rooms/{room.pk}/?{query}", headers)
        await seat.connect(PATIENCE)
        self.opened.append(seat)
        seat.client, seat.first = client, await seat.page()
        return seat

    async def leave(self, seat):
        self.opened.remove(seat)
        if not seat.future.cancelled():  # As it is once a wait has timed out.
            await seat.disconnect(timeout=PATIENCE)

    async def close(self):
        while self.opened:
            await self.leave(self.opened[-1])
        async with asyncio.timeout(PATIENCE):
            while tasks._running:  # Listeners with an appointment keep it.
                self.clock.advance(60)
                await asyncio.wait(tasks._running, timeout=0.01)
        await settled()
