"""Driving the floor, which is what the same stack does with no game in it."""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.asyncio.client import connect

from convdash.benchmarking.browser import PATIENCE_SECONDS
from convdash.hosting.scratch import scratch_environment

_SERVE = "from game.benchmarks.floor_server import serve; serve()"


def measure_floor(*, players: int, seconds: int, think: float) -> list[float]:
    """The time of each message's round trip, under the same crowd as a site."""
    with _floor_server() as port:
        return asyncio.run(_send(f"ws://127.0.0.1:{port}/", players, seconds, think))


@contextmanager
def _floor_server() -> Iterator[int]:
    with (
        tempfile.TemporaryDirectory(prefix="convdash-floor-") as folder,
        subprocess.Popen(
            [sys.executable, "-m", "convdash", "shell", "--no-imports", "-c", _SERVE],
            env=scratch_environment(Path(folder)),
            stdout=subprocess.PIPE,
        ) as process,
    ):
        try:
            assert process.stdout is not None
            yield int(process.stdout.readline())
        finally:
            process.kill()


async def _send(address: str, players: int, seconds: int, think: float) -> list[float]:
    trips: list[float] = []
    start_at = time.monotonic() + think  # By then all have connected.
    stop_at = start_at + seconds

    async def talk(dice: random.Random) -> None:
        await asyncio.sleep(dice.uniform(0, think))
        async with connect(address, proxy=None, open_timeout=PATIENCE_SECONDS) as socket:
            while time.monotonic() < stop_at:
                is_measured, began = time.monotonic() >= start_at, time.perf_counter()
                await socket.send("{}")
                await asyncio.wait_for(socket.recv(), PATIENCE_SECONDS)
                if is_measured:
                    trips.append(time.perf_counter() - began)
                await asyncio.sleep(think * dice.uniform(0.75, 1.25))

    await asyncio.gather(*(talk(random.Random(number)) for number in range(players)))
    return trips
