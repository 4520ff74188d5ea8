import asyncio

from asgiref.sync import sync_to_async
from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.test import Client

from convdash.sockets import tasks
from convdash.sockets.middleware import SameOrigin
from game.live.routing import socket_routes
from tests.support.playing import REPLY

PATIENCE = 20


class Tab(WebsocketCommunicator):
    """A page's socket to a run."""

    async def frame(self):
        return await self.receive_json_from(PATIENCE)

    async def until(self, wanted):
        while not wanted(frame := await self.frame()):
            pass
        return frame

    async def turn(self, number, status):
        def found(frame):
            return [t for t in frame.get("turns", ()) if (t["number"], t["status"]) == (number, status)]

        return found(await self.until(found))[0]

    async def error(self):
        return await self.until(lambda frame: frame["type"] == "error")

    async def close_code(self):
        while (message := await self.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
        return message["code"]

    async def say(self, kind, turn, **fields):
        await self.send_json_to({"type": kind, "turn": turn, **fields})

    async def open(self, number):
        await self.say("next", number)
        return await self.turn(number, "open")

    async def answer(self, number, text=REPLY, **fields):
        await self.say("reply", number, text=text, **fields)
        return (await self.turn(number, "scored"))["result"]


class Tabs:
    def __init__(self, clock):
        self.clock = clock
        self.opened = []

    async def connect(self, run, player, *, origin="http://testserver", language="en", clock=None):
        headers = [(b"host", b"testserver"), (b"origin", origin.encode())]
        if player:
            client = Client()
            await sync_to_async(client.force_login)(player, "django.contrib.auth.backends.ModelBackend")
            headers.append((b"cookie", f"sessionid={client.cookies['sessionid'].value}".encode()))
        application = SameOrigin(AuthMiddlewareStack(URLRouter(socket_routes(clock or self.clock))))
        tab = Tab(application, f"/ws{run.get_absolute_url()}?lang={language}", headers)
        await tab.connect(PATIENCE)
        self.opened.append(tab)
        tab.first = await tab.frame()
        return tab

    async def close(self):
        while self.opened:
            # One that a failed test has waited for in vain is gone, and must not spoil the clearing up.
            if not (tab := self.opened.pop()).future.cancelled():
                await tab.disconnect(timeout=PATIENCE)
        await settled()


async def settled():
    """Wait for the work that sockets and sweeps have spawned."""
    async with asyncio.timeout(PATIENCE):
        while tasks._running:
            await asyncio.wait(tasks._running)
