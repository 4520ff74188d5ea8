"""Signed-in players on real sockets, beside a bare consumer under the same crowd."""

import asyncio
import sqlite3
from argparse import ArgumentParser, FileType
from contextlib import ExitStack, closing
from dataclasses import asdict
from typing import Any, BinaryIO

from django.conf import settings

from convdash.benchmarking import between, percentile_ms, temporary_site
from convdash.benchmarking.browser import Browser
from convdash.benchmarking.usage import watch_usage
from convdash.japanese.decoding import decode
from game.benchmarks.floor import measure_floor
from game.benchmarks.players import Crowd, start_run
from game.benchmarks.surroundings import novel_under_review, slow_llm

LONGEST_FLOOR = 30
_UNCAPPED = dict.fromkeys(("CONVDASH_PLAYER_DAILY_TOKENS", "CONVDASH_SITE_DAILY_TOKENS"), str(10**12))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=between(1, 2000), default=1)
    parser.add_argument("--seconds", type=between(1, 600), default=30)
    parser.add_argument(
        "--think-ms",
        type=between(0, 15_000),
        default=300,
        help="how long a player takes over a reply, on average; 0 finds the peak (default: %(default)s)",
    )
    parser.add_argument("--no-hints", action="store_true", help="send no draft before each reply")
    parser.add_argument(
        "--llm-ms", type=between(1, 2500), help="use an endpoint on loopback that takes this long"
    )
    parser.add_argument(
        "--novel", type=FileType("rb"), metavar="FILE", help="keep this text under review meanwhile"
    )


def run(
    *,
    players: int,
    seconds: int,
    think_ms: int,
    no_hints: bool,
    llm_ms: int | None,
    novel: BinaryIO | None,
    **options: Any,
) -> dict[str, Any]:
    crowd = Crowd(seconds=seconds, think=think_ms / 1000, asks_for_hints=not no_hints)
    with ExitStack() as stack:
        environment = (
            {"OPENAI_BASE_URL": stack.enter_context(slow_llm(llm_ms / 1000)), **_UNCAPPED} if llm_ms else {}
        )
        if think_ms:  # A peak is past capacity by its nature.
            environment["CONVDASH_BUSY_AFTER_MS"] = str(settings.BUSY_AFTER_MS)
        site = stack.enter_context(temporary_site(environment))
        browsers = [Browser(site.url) for _ in range(players)]
        for browser in browsers:
            start_run(browser)  # Which signs a guest in.
        with closing(sqlite3.connect(site.data_dir / "convdash.sqlite3", timeout=20)) as database, database:
            # Signing each up would spend minutes on password hashes. As members, their runs reach the boards.
            database.execute("UPDATE players_player SET is_guest = 0")
        reviews = stack.enter_context(novel_under_review(site.url, decode(novel.read()))) if novel else []
        usage = asyncio.run(crowd.play(browsers, watch_usage(site.process.pid, seconds=seconds)))
    floor_seconds = min(seconds, LONGEST_FLOOR)
    floor = measure_floor(players=players, seconds=floor_seconds, think=think_ms / 1000)
    return {
        "players": players,
        "seconds": seconds,
        "turns": len(crowd.results),
        "errors": crowd.errors,
        "turned_away": crowd.turned_away,
        "fallbacks": crowd.fallbacks,
        "p50_ms": percentile_ms(crowd.results, 50),
        "p95_ms": percentile_ms(crowd.results, 95),
        "p99_ms": percentile_ms(crowd.results, 99),
        "hint_p95_ms": percentile_ms(crowd.hints, 95),
        "hints_missed": crowd.hints_missed,
        "clock_error_p99_ms": percentile_ms(crowd.clock_errors, 99),
        "reviews_finished": reviews.count("done"),
        **asdict(usage),
        "turns_a_second": round(len(crowd.results) / seconds, 1),
        "floor_a_second": round(len(floor) / floor_seconds, 1),
        "floor_p95_ms": percentile_ms(floor, 95),
        "share_of_floor": round(len(crowd.results) / seconds / (len(floor) / floor_seconds), 2)
        if floor
        else None,
    }
