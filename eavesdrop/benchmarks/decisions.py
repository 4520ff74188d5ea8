"""The embedded listener's time for one decision, on the scenarios that ship with it."""

import asyncio
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle, islice
from typing import Any

from convdash.benchmarking import between, percentile_ms
from eavesdrop.listener import embedded
from eavesdrop.listener.replay import replay
from eavesdrop.listener.talk import Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--messages", type=between(10, 200_000), default=5000)
    parser.add_argument(
        "--length", type=between(1, 2000), help="repeat each message up to this many characters"
    )


def run(*, messages: int, length: int | None, **options: Any) -> dict[str, Any]:
    began = time.perf_counter()
    embedded.warm_up()
    loading = time.perf_counter() - began
    timed = asyncio.run(_time_decisions(list(islice(_one_long_chat(length), messages))))
    seconds, speaking = [taken for taken, _ in timed], [taken for taken, spoke in timed if spoke]
    return {
        "decisions": len(timed),
        "spoke": len(speaking),
        "load_ms": round(loading * 1000),
        "p50_ms": percentile_ms(seconds, 50),
        "p95_ms": percentile_ms(seconds, 95),
        "p99_ms": percentile_ms(seconds, 99),
        "speaking_p95_ms": percentile_ms(speaking, 95),
    }


def _one_long_chat(length: int | None) -> Iterator[Message]:
    """Each text is numbered, so that none has been heard before and remembered."""
    from eavesdrop.listener.training.material import PACE, read_scenarios

    talk = [message for scenario in read_scenarios() for message in scenario.messages]
    for number, message in zip(count(), cycle(talk)):
        text = (message.text * length)[:length] if length else message.text
        yield replace(message, id=number, at=talk[0].at + number * PACE, text=f"{text} @{number}")


async def _time_decisions(messages: list[Message]) -> list[tuple[float, bool]]:
    """With no interval, so that no cooldown spares it the later steps."""
    timed, began = [], time.perf_counter()
    async for _, decision in replay(messages, interval=timedelta(0)):
        timed.append((time.perf_counter() - began, decision.speak))
        began = time.perf_counter()
    return timed
