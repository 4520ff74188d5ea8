"""Durations, counted in memory and written a few times a minute, so that measuring costs no query."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import accumulate

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.monitoring.models import Timing

INTERVAL = timedelta(seconds=20)
KEPT = timedelta(days=2)

_unwritten: defaultdict[str, Counter[int]] = defaultdict(Counter)


def observe(name: str, duration: timedelta) -> None:
    """Call it from the event loop."""
    milliseconds = max(1, math.ceil(duration / timedelta(milliseconds=1)))
    step = 10 ** max(0, len(str(milliseconds)) - 2)
    _unwritten[name][math.ceil(milliseconds / step) * step] += 1


async def write_timings(now: datetime) -> None:
    rows = [Timing(name=name, noted_at=now, counts=counts) for name, counts in _unwritten.items()]
    _unwritten.clear()
    if rows:
        await in_database(Timing.objects.bulk_create)(rows)
        await in_database(Timing.objects.filter(noted_at__lt=now - KEPT).delete)()


async def write_timings_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, lambda: write_timings(clock.now()))


def counts_since(name: str, since: datetime) -> Counter[int]:
    """From every process."""
    total: Counter[int] = Counter()
    for counts in Timing.objects.filter(name=name, noted_at__gte=since).values_list("counts", flat=True):
        total.update({int(milliseconds): count for milliseconds, count in counts.items()})
    return total


def percentile(counts: Mapping[int, int], percent: int) -> int | None:
    rank, values = sum(counts.values()) * percent / 100, sorted(counts)
    reached = accumulate(counts[value] for value in values)
    return next((value for value, count in zip(values, reached, strict=True) if count >= rank), None)
