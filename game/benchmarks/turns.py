"""Players on real sockets: the time from a reply to its result, and from a draft to its hint."""

import asyncio
import json
import random
import time
from argparse import ArgumentParser
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from convdash.benchmarking import between, percentile_ms, temporary_site
from convdash.benchmarking.browser import PATIENCE_SECONDS, Browser
from game.benchmarks.client import RefusedError, exchange, reaches
from game.content import files
from game.partner.script import Flow

TURNS_A_RUN = 10


@dataclass
class Tally:
    results: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    errors: int = 0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=between(1, 2000), default=1)
    parser.add_argument("--seconds", type=between(1, 600), default=30)
    parser.add_argument(
        "--think-ms",
        type=between(300, 15_000),
        default=300,
        help="how long a player takes over a reply, on average (default: %(default)s)",
    )


def run(*, players: int, seconds: int, think_ms: int, **options: Any) -> dict[str, Any]:
    with temporary_site() as site:
        tally = asyncio.run(_measure(site.url, players, seconds, think_ms / 1000))
    return {
        "players": players,
        "seconds": seconds,
        "turns": len(tally.results),
        "errors": tally.errors,
        "p50_ms": percentile_ms(tally.results, 50),
        "p95_ms": percentile_ms(tally.results, 95),
        "p99_ms": percentile_ms(tally.results, 99),
        "hint_p95_ms": percentile_ms(tally.hints, 95),
    }


async def _measure(url: str, players: int, seconds: int, think: float) -> Tally:
    replies = [beat.example for scene in files.scenes("cheerful", Flow.CHAT) for beat in scene.beats]
    browsers = [Browser(url) for _ in range(players)]
    first_runs = [_start_run(browser) for browser in browsers]
    tally, stop_at = Tally(), time.monotonic() + seconds

    async def play(browser: Browser, run_url: str, dice: random.Random) -> None:
        await asyncio.sleep(dice.uniform(0, think))
        while time.monotonic() < stop_at:
            try:
                async with browser.socket(run_url or await asyncio.to_thread(_start_run, browser)) as socket:
                    for number in range(1, TURNS_A_RUN + 1):
                        if time.monotonic() < stop_at:
                            pause = think * dice.uniform(0.75, 1.25)
                            await _play_turn(socket, number, dice.choice(replies), pause, tally)
            except (OSError, RefusedError, WebSocketException):
                tally.errors += 1
                await asyncio.sleep(think)
            run_url = ""

    await asyncio.gather(*(play(browsers[n], first_runs[n], random.Random(n)) for n in range(players)))
    return tally


def _start_run(browser: Browser) -> str:
    return browser.visit("/runs/", {"mode": files.DEFAULT_MODE})


async def _play_turn(socket: ClientConnection, number: int, text: str, pause: float, tally: Tally) -> None:
    async with asyncio.timeout(pause + PATIENCE_SECONDS):
        await exchange(socket, {"type": "next", "turn": number}, until=reaches(number, "open"))
        await socket.send(json.dumps({"type": "shown", "turn": number}))
        await asyncio.sleep(pause / 2)
        began, draft = time.perf_counter(), {"type": "draft", "turn": number, "text": text[: len(text) // 2]}
        await exchange(socket, draft, until=lambda frame: frame["type"] == "hint")
        tally.hints.append(time.perf_counter() - began)
        await asyncio.sleep(pause / 2)
        began = time.perf_counter()
        await exchange(
            socket, {"type": "reply", "turn": number, "text": text}, until=reaches(number, "scored")
        )
        tally.results.append(time.perf_counter() - began)
