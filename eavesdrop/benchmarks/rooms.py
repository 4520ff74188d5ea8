"""Rooms of people on real sockets: the time from sending a message to each other member's having it."""

import asyncio
import json
import random
import sqlite3
import time
from argparse import ArgumentParser
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from convdash.benchmarking import between, percentile_ms, temporary_site
from eavesdrop.benchmarks.visitors import Visitor, fill_room

DRAIN_SECONDS = 5
TYPING_SECONDS = 0.3


@dataclass
class Tally:
    sent_at: dict[tuple[int, int], float] = field(default_factory=dict)
    """By room, and by the message's place among those that people wrote there."""
    delays: list[float] = field(default_factory=list)
    errors: int = 0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rooms", type=between(1, 200), default=50)
    parser.add_argument("--members", type=between(2, 50), default=10)
    parser.add_argument("--seconds", type=between(1, 600), default=60)
    parser.add_argument("--typing", action="store_true", help="announce each message with a typing notice")


def run(*, rooms: int, members: int, seconds: int, typing: bool, **options: Any) -> dict[str, Any]:
    with temporary_site() as site:
        parties = [fill_room(site.url, members) for _ in range(rooms)]
        tally = asyncio.run(measure(parties, seconds, typing=typing))
        with closing(sqlite3.connect(site.data_dir / "convdash.sqlite3")) as database:
            (decisions,) = database.execute("SELECT count(*) FROM eavesdrop_evaluation").fetchone()
    return {
        "rooms": rooms,
        "members": members,
        "seconds": seconds,
        "typing": typing,
        "messages": len(tally.sent_at),
        "deliveries": len(tally.delays),
        "lost": len(tally.sent_at) * (members - 1) - len(tally.delays),
        "errors": tally.errors,
        "decisions": decisions,
        "p50_ms": percentile_ms(tally.delays, 50),
        "p95_ms": percentile_ms(tally.delays, 95),
        "p99_ms": percentile_ms(tally.delays, 99),
    }


async def measure(parties: list[list[Visitor]], seconds: int, *, typing: bool = False) -> Tally:
    tally = Tally()
    async with AsyncExitStack() as stack:
        rooms = [[await _enter(visitor, stack) for visitor in party] for party in parties]
        readers = [
            asyncio.create_task(_read(socket, room, seconds, tally))
            for room, sockets in enumerate(rooms)
            for socket in sockets
        ]
        await asyncio.sleep(1)
        talks = (_talk(sockets, room, seconds, typing, tally) for room, sockets in enumerate(rooms))
        await asyncio.gather(*talks)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*readers), DRAIN_SECONDS)
    return tally


async def _enter(visitor: Visitor, stack: AsyncExitStack) -> ClientConnection:
    socket = await stack.enter_async_context(visitor.socket())
    await socket.recv()
    return socket


async def _talk(sockets: list[ClientConnection], room: int, seconds: int, typing: bool, tally: Tally) -> None:
    """On a timetable, so that a slow server is not spared any load. Members take turns."""
    dice, lines = random.Random(room), _chatter()
    start, first_line = time.perf_counter() + TYPING_SECONDS + dice.random(), dice.randrange(len(lines))
    for place in range(seconds):
        socket, line = sockets[place % len(sockets)], lines[(first_line + place) % len(lines)]
        if typing:
            await _send(socket, {"type": "typing"}, at=start + place - TYPING_SECONDS)
        tally.sent_at[room, place] = start + place
        await _send(socket, {"type": "say", "key": str(place), "text": line}, at=start + place)


@cache
def _chatter() -> list[str]:
    return list(yaml.safe_load(Path(__file__).with_name("chatter.yaml").read_text(encoding="utf-8")))


async def _send(socket: ClientConnection, frame: dict[str, str], *, at: float) -> None:
    await asyncio.sleep(at - time.perf_counter())
    with suppress(ConnectionClosed):  # Its reader counts the error.
        await socket.send(json.dumps(frame))


async def _read(socket: ClientConnection, room: int, expected: int, tally: Tally) -> None:
    place = last_id = 0
    try:
        while place < expected:
            frame = json.loads(await socket.recv())
            tally.errors += frame["type"] == "error"
            for message in [frame["message"]] if frame["type"] == "message" else frame.get("messages", ()):
                if message["id"] <= last_id:
                    tally.errors += frame["type"] == "message"  # A snapshot may repeat; news may not.
                elif message["member"] is not None:
                    if "key" not in message:
                        tally.delays.append(time.perf_counter() - tally.sent_at[room, place])
                    place += 1
                last_id = max(last_id, message["id"])
    except ConnectionClosed:
        tally.errors += 1
