"""Leaderboards on a crowded site, and the cost of a turn there against an empty site in the same run."""

import asyncio
import json
import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from typing import Any

from convdash.benchmarking import between, percentile_ms, temporary_site
from convdash.benchmarking.browser import Browser
from game.benchmarks.client import exchange, reaches
from game.benchmarks.crowd import multiply_player

# Short enough to be typed at once, so that the runs are ranked and their last turns write to the boards.
REPLIES = (
    "えっ、すごい！それでどうなったの？",
    "それは大変だったね。大丈夫だった？",
    "いいなあ、私も気になる！どんな感じ？",
)
TURNS = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=between(2, 300_000), default=100_000, help="each with ten turns")
    parser.add_argument("--requests", type=between(1, 1000), default=60, help="to each board, of each kind")
    parser.add_argument("--runs", type=between(1, 200), default=40, help="played on each site")


def run(*, players: int, requests: int, runs: int, **options: Any) -> dict[str, Any]:
    unthrottled = {"CONVDASH_API_REQUESTS_A_MINUTE": "1000000"}
    with temporary_site(unthrottled) as crowded, temporary_site() as empty:
        player, alone = Browser(crowded.url).sign_up(), Browser(empty.url).sign_up()
        for browser in (player, alone):
            asyncio.run(_play(browser, "/daily/"))
        size = multiply_player(crowded.data_dir / "convdash.sqlite3", players)
        return size | _time_boards(player, requests) | _time_turns(player, alone, runs)


def _time_boards(player: Browser, requests: int) -> dict[str, Any]:
    """The slowest of the boards that hold the crowd: one of each kind and period."""
    visitor, bearer = Browser(player.site_url), player.bearer()
    slugs = [board["slug"] for board in json.loads(visitor.read("/api/v1/leaderboards/"))["results"]]
    tables = {
        slug: json.loads(visitor.read(f"/api/v1/leaderboards/{slug}/", headers=bearer)) for slug in slugs
    }
    full = [slug for slug, table in tables.items() if table["count"]]
    readers: dict[str, Callable[[str], str]] = {
        "first_page_p95_ms": lambda slug: visitor.read(f"/api/v1/leaderboards/{slug}/"),
        "with_own_rank_p95_ms": lambda slug: visitor.read(f"/api/v1/leaderboards/{slug}/", headers=bearer),
        "web_page_p95_ms": lambda slug: player.read(f"/leaderboards/{slug}/"),
    }
    slowest = {
        name: max(_p95(partial(read, slug), requests) for slug in full) for name, read in readers.items()
    }
    return {"boards": len(full), "own_rank": min(tables[slug]["me"]["rank"] for slug in full), **slowest}


def _p95(request: Callable[[], str], times: int) -> float:
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        request()
        seconds.append(time.perf_counter() - began)
    return percentile_ms(seconds, 95) or 0


def _time_turns(crowded: Browser, empty: Browser, runs: int) -> dict[str, Any]:
    """Run for run on one site and the other, so that whatever else the machine does hits both."""
    played = [[asyncio.run(_play(browser, "/runs/")) for browser in (crowded, empty)] for _ in range(runs)]
    figures: dict[str, float] = {}
    for name, turns in {"turn": slice(None), "last_turn": slice(-1, None)}.items():
        here, baseline = (
            statistics.median(t for pair in played for t in pair[side][turns]) for side in (0, 1)
        )
        figures |= {
            f"{name}_ms": round(here * 1000, 2),
            f"{name}_empty_ms": round(baseline * 1000, 2),
            f"{name}_ratio": round(here / baseline, 2),
        }
    return figures


async def _play(browser: Browser, start: str) -> list[float]:
    """Each turn's time until its result, which comes once all of its writing is done."""
    seconds = []
    async with browser.socket(browser.visit(start, {"mode": "casual-sprint"})) as socket:
        for number in range(1, TURNS + 1):
            await exchange(socket, {"type": "next", "turn": number}, until=reaches(number, "open"))
            reply, began = REPLIES[number % len(REPLIES)], time.perf_counter()
            frame = {"type": "reply", "turn": number, "text": reply}
            await exchange(socket, frame, until=reaches(number, "scored"))
            seconds.append(time.perf_counter() - began)
    return seconds
