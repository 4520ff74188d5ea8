"""A crowd that plays whole runs for a set time, and what it measures."""

import asyncio
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from typing import TypeVar
from urllib.error import HTTPError

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from convdash.benchmarking.browser import PATIENCE_SECONDS, Browser
from convdash.japanese.sentences import split_sentences
from game.benchmarks.client import RefusedError, exchange, reaches
from game.content import files
from game.partner.script import Flow

T = TypeVar("T")

TURNS_A_RUN = 10
PAGE_LOADS_AT_ONCE = 64


def start_run(browser: Browser) -> str:
    return browser.visit("/runs/", {"mode": files.DEFAULT_MODE})


def make_up_reply(dice: random.Random) -> str:
    """The start of one example and the end of another: the same few texts would be answered from caches."""
    return dice.choice(_examples())[0] + dice.choice(_examples())[-1]


@cache
def _examples() -> list[list[str]]:
    texts = [
        beat.example for flow in Flow for scene in files.scenes("cheerful", flow) for beat in scene.beats
    ]
    return [[text[start:end] for start, end in split_sentences(text)] for text in texts]


@dataclass(kw_only=True)
class Crowd:
    seconds: int
    think: float
    asks_for_hints: bool
    results: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    clock_errors: list[float] = field(default_factory=list)
    """How far the server's response time is from the one that the player's own clock gives."""
    hints_missed: int = 0
    errors: int = 0
    turned_away: int = 0
    fallbacks: int = 0

    async def play(self, browsers: list[Browser], meter: AbstractContextManager[T]) -> T:
        """Players arrive over the length of a run, so that theirs do not all end at once.

        Times, and the ``meter``, are taken once all are there. Errors and refusals count throughout.
        """
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(PAGE_LOADS_AT_ONCE))
        arriving = self.think * min(TURNS_A_RUN, len(browsers) - 1)
        self.start_at = time.monotonic() + arriving
        self.stop_at = self.start_at + self.seconds
        async with asyncio.TaskGroup() as players:
            for place, browser in enumerate(browsers):
                delay = arriving * place / len(browsers)
                players.create_task(self._play_runs(browser, delay, random.Random(place)))
            await asyncio.sleep(arriving)
            with meter as reading:
                await asyncio.sleep(self.seconds)
        return reading

    @property
    def _is_measured(self) -> bool:
        return self.start_at <= time.monotonic() < self.stop_at

    async def _play_runs(self, browser: Browser, delay: float, dice: random.Random) -> None:
        await asyncio.sleep(delay)
        while time.monotonic() < self.stop_at:
            try:
                async with browser.socket(await asyncio.to_thread(start_run, browser)) as socket:
                    for number in range(1, TURNS_A_RUN + 1):
                        if time.monotonic() < self.stop_at:
                            async with asyncio.timeout(2 * self.think + PATIENCE_SECONDS):
                                await self._play_turn(socket, number, dice)
            except (OSError, RefusedError, WebSocketException) as error:
                if isinstance(error, HTTPError) and error.code == HTTPStatus.SERVICE_UNAVAILABLE:
                    self.turned_away += 1
                    wait = int(error.headers["Retry-After"])
                else:
                    self.errors, wait = self.errors + 1, 1
                await asyncio.sleep(min(wait, self.stop_at - time.monotonic()))

    async def _play_turn(self, socket: ClientConnection, number: int, dice: random.Random) -> None:
        text, pause = make_up_reply(dice), self.think * dice.uniform(0.75, 1.25)
        await exchange(socket, {"type": "next", "turn": number}, until=reaches(number, "open"))
        shown = time.perf_counter()
        await socket.send(json.dumps({"type": "shown", "turn": number}))
        if self.asks_for_hints:
            await asyncio.sleep(pause / 2)
            await self._ask_for_hint(socket, number, text[: len(text) // 2], patience=pause / 2)
        await asyncio.sleep(shown + pause - time.perf_counter())
        if time.monotonic() >= self.stop_at:
            return
        is_measured, sent = self._is_measured, time.perf_counter()
        reply = {"type": "reply", "turn": number, "text": text}
        frame = await exchange(socket, reply, until=reaches(number, "scored"))
        if is_measured:
            self.results.append(time.perf_counter() - sent)
            result = next(turn for turn in frame["turns"] if turn["number"] == number)["result"]
            self.clock_errors.append(abs(result["seconds"] - (sent - shown)))
            self.fallbacks += bool(result["fallback"])

    async def _ask_for_hint(
        self, socket: ClientConnection, number: int, text: str, *, patience: float
    ) -> None:
        """No one holds a reply back for a hint, so a slow one spares the server no load."""
        is_measured, began = self._is_measured, time.perf_counter()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                draft = {"type": "draft", "turn": number, "text": text}
                await exchange(socket, draft, until=lambda frame: frame["type"] == "hint")
            self.hints += [time.perf_counter() - began] * is_measured
            return
        self.hints_missed += is_measured
