"""A crowd that plays whole runs for a set time, and what it measures."""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.error import HTTPError

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from convdash.benchmarking.browser import PATIENCE_SECONDS, Browser
from game.benchmarks.client import RefusedError, exchange, reaches
from game.content import files
from game.partner.script import Flow

TURNS_A_RUN = 10


def start_run(browser: Browser) -> str:
    return browser.visit("/runs/", {"mode": files.DEFAULT_MODE})


@dataclass(kw_only=True)
class Crowd:
    seconds: int
    think: float
    asks_for_hints: bool
    results: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    clock_errors: list[float] = field(default_factory=list)
    """How far the server's response time is from the one that the player's own clock gives."""
    errors: int = 0
    turned_away: int = 0
    fallbacks: int = 0

    async def play(self, browsers: list[Browser], first_runs: list[str]) -> None:
        self.replies = [beat.example for scene in files.scenes("cheerful", Flow.CHAT) for beat in scene.beats]
        self.stop_at = time.monotonic() + self.seconds
        await asyncio.gather(
            *map(self._play_runs, browsers, first_runs, map(random.Random, range(len(browsers))))
        )

    async def _play_runs(self, browser: Browser, run_url: str, dice: random.Random) -> None:
        await asyncio.sleep(dice.uniform(0, self.think))
        while time.monotonic() < self.stop_at:
            try:
                async with browser.socket(run_url or await asyncio.to_thread(start_run, browser)) as socket:
                    for number in range(1, TURNS_A_RUN + 1):
                        if time.monotonic() < self.stop_at:
                            async with asyncio.timeout(2 * self.think + PATIENCE_SECONDS):
                                await self._play_turn(socket, number, dice)
            except (OSError, RefusedError, WebSocketException) as error:
                is_polite = isinstance(error, HTTPError) and error.code == HTTPStatus.SERVICE_UNAVAILABLE
                self.turned_away += is_polite
                self.errors += not is_polite
                await asyncio.sleep(max(1, self.think))
            run_url = ""

    async def _play_turn(self, socket: ClientConnection, number: int, dice: random.Random) -> None:
        text, pause = dice.choice(self.replies), self.think * dice.uniform(0.75, 1.25)
        await exchange(socket, {"type": "next", "turn": number}, until=reaches(number, "open"))
        shown = time.perf_counter()
        await socket.send(json.dumps({"type": "shown", "turn": number}))
        await asyncio.sleep(pause / 2)
        if self.asks_for_hints:
            began, draft = (
                time.perf_counter(),
                {"type": "draft", "turn": number, "text": text[: len(text) // 2]},
            )
            await exchange(socket, draft, until=lambda frame: frame["type"] == "hint")
            self.hints.append(time.perf_counter() - began)
        await asyncio.sleep(pause / 2)
        sent, reply = time.perf_counter(), {"type": "reply", "turn": number, "text": text}
        frame = await exchange(socket, reply, until=reaches(number, "scored"))
        self.results.append(time.perf_counter() - sent)
        result = next(turn for turn in frame["turns"] if turn["number"] == number)["result"]
        self.clock_errors.append(abs(result["seconds"] - (sent - shown)))
        self.fallbacks += bool(result["fallback"])
