import asyncio
import socket

import discord
import pytest
from asgiref.sync import sync_to_async
from django.db import connections
from yarl import URL

from eavesdrop.bridge import channels
from eavesdrop.bridge.client import Bridge
from eavesdrop.models import DiscordChannel, DiscordMessage
from eavesdrop.services import listening
from tests.eavesdrop.bridge.loopback import CHANNEL, GUILD, TOKEN, LoopbackDiscord

PATIENCE = 20


@pytest.fixture(autouse=True)
def _discord_is_out_of_reach(monkeypatch):
    """Should a new discord.py find its way round the addresses below, it still reaches nothing."""
    resolve = socket.getaddrinfo

    def refusing_discord(host, *args, **kwargs):
        assert "discord" not in str(host), f"{host} is not on loopback"
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", refusing_discord)


@pytest.fixture
async def server(monkeypatch, transactional_db):
    server = LoopbackDiscord()
    await server.start()
    monkeypatch.setattr(discord.http.Route, "BASE", server.api)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(server.gateway))
    yield server
    await server.stop()
    await sync_to_async(connections.close_all)()


class WatchedBridge(Bridge):
    """The real bridge, which also tells a test when it has finished something."""

    def __init__(self, clock):
        super().__init__(clock, guild_ready_timeout=0.01)
        self.rounds, self.handled = asyncio.Queue(), asyncio.Queue()

    async def make_round(self):
        await super().make_round()
        self.rounds.put_nowait(None)

    async def _run_event(self, handler, name, *args):
        await super()._run_event(handler, name, *args)
        self.handled.put_nowait((name, args))

    async def on_error(self, event, *args):
        self.handled.put_nowait(("error", ()))
        await super().on_error(event, *args)


class Guild:
    """A Discord server with the bridge in it, as its members and the site's staff act on it."""

    def __init__(self, server, clock, monkeypatch):
        self.server, self.clock, self.bridge = server, clock, None
        self.outcomes = asyncio.Queue()

        async def evaluate(*args, **options):
            outcome = await listening.evaluate(*args, **options)
            self.outcomes.put_nowait(outcome)
            return outcome

        monkeypatch.setattr(listening.attending, "evaluate", evaluate)

    async def opt_in(self, channel=CHANNEL, *, language="ja", **changes):
        found = await DiscordChannel.objects.filter(pk=channel).afirst()
        settings = {"name": "ききみみ", "is_on": True, "interval_minutes": 10, "sponsor_id": None, **changes}
        await sync_to_async(channels.configure)(
            found or DiscordChannel(pk=channel, language=language), **settings, now=self.clock.now()
        )

    async def start(self):
        self.bridge = WatchedBridge(self.clock)
        self.serving = asyncio.create_task(self.bridge.serve(TOKEN))
        await asyncio.wait_for(self.bridge.rounds.get(), PATIENCE)

    async def stop(self):
        if self.bridge:
            for _, timer in self.bridge.attendant._timers.values():
                timer.cancel()
            await self.bridge.close()
            await self.serving
            self.bridge = None

    async def next_round(self, seconds=30):
        self.clock.advance(seconds)
        await asyncio.wait_for(self.bridge.rounds.get(), PATIENCE)

    async def send(self, event, data, handler):
        await self.server.dispatch(event, {"channel_id": str(CHANNEL), "guild_id": str(GUILD), **data})
        async with asyncio.timeout(PATIENCE):
            while True:
                name, args = await self.bridge.handled.get()
                assert name != "error"
                if name == handler and (name != "on_message" or str(args[0].id) == data["id"]):
                    return data

    async def say(self, author, content, **fields):
        return await self.send("MESSAGE_CREATE", self.server.message(author, content, **fields), "on_message")

    async def edit(self, message, content):
        await self.send("MESSAGE_UPDATE", message | {"content": content}, "on_raw_message_edit")

    async def delete(self, message):
        await self.send("MESSAGE_DELETE", {"id": message["id"]}, "on_raw_message_delete")

    async def decision(self):
        """Let the talk settle, and return what the listener made of it."""
        self.clock.advance(5)
        async with asyncio.timeout(PATIENCE):
            while not (outcome := await self.outcomes.get()).evaluation:
                pass
        return outcome.evaluation

    async def stored(self):
        return [text async for text in DiscordMessage.objects.order_by("pk").values_list("text", flat=True)]

    @property
    def posted(self):
        return [post["content"] for post in self.server.posts]


@pytest.fixture
async def guild(server, clock, monkeypatch):
    guild = Guild(server, clock, monkeypatch)
    yield guild
    await guild.stop()


@pytest.fixture
async def heard(guild):
    """A guild with one channel opted in, past the announcement."""
    await guild.opt_in()
    await guild.start()
    guild.server.posts.clear()
    return guild
