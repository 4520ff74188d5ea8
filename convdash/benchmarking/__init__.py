"""What benchmarks share: a temporary site, bounded options and percentiles."""

import math
import tempfile
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from convdash.hosting.limits import allow_many_sockets
from convdash.hosting.scratch import ScratchSite

_OPEN_DOORS = {"CONVDASH_NEW_PLAYERS_AN_HOUR": "1000000", "CONVDASH_BUSY_AFTER_MS": "1000000"}
"""A benchmark's whole crowd comes from loopback, and is not turned away unless that is being measured."""


@contextmanager
def temporary_site(environment: Mapping[str, str] | None = None) -> Iterator[ScratchSite]:
    allow_many_sockets()
    with (
        tempfile.TemporaryDirectory(prefix="convdash-bench-") as folder,
        ScratchSite(Path(folder), {**_OPEN_DOORS, **(environment or {})}) as site,
    ):
        yield site


def between(low: int, high: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return whole_number


def percentile_ms(seconds: Sequence[float], percent: float) -> float | None:
    """By nearest rank, so that the figure is one that was measured."""
    return round(sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1] * 1000, 2) if seconds else None
