"""Whether this process has room for another game. We time the queues that every reply goes through."""

import math
import statistics
import time
from collections import deque
from collections.abc import Callable, Sized
from datetime import timedelta
from http import HTTPStatus

from asgiref.sync import sync_to_async
from django.conf import settings
from django.utils.translation import gettext as _

from convdash.clock import Clock
from convdash.refusals import TryLaterError
from convdash.sidecar import SIDECAR
from convdash.sockets.consumer import OPEN_SOCKETS

INTERVAL = timedelta(seconds=0.2)
SAMPLES = 11
RETRY_SECONDS = 15
LOWEST_CEILING = 100
CUT, GROWTH = 0.9, 1.001


class Gauge:
    def __init__(self, timer: Callable[[], float] = time.monotonic, sockets: Sized = OPEN_SOCKETS) -> None:
        self.timer, self.sockets = timer, sockets
        self.waits = deque([0.0] * SAMPLES, maxlen=SAMPLES)
        self.ceiling = math.inf
        """A new player weighs nothing until their first reply. Without this, a lull would let in a crowd."""

    async def measure(self) -> None:
        began = self.timer()
        await SIDECAR.run(int)
        await sync_to_async(int)()
        self.waits.append(self.timer() - began)
        if self.is_busy:
            self.ceiling = max(LOWEST_CEILING, min(self.ceiling, CUT * len(self.sockets)))
        else:
            self.ceiling *= GROWTH

    @property
    def wait_ms(self) -> float:
        """The median, since one slow moment is no reason to turn anyone away."""
        return 1000 * statistics.median(tuple(self.waits))

    @property
    def is_strained(self) -> bool:
        """Halfway to busy. Comforts such as hints are given up before anyone is turned away."""
        return bool(2 * self.wait_ms > settings.BUSY_AFTER_MS)

    @property
    def is_crowded(self) -> bool:
        return len(self.sockets) >= LOWEST_CEILING

    @property
    def is_busy(self) -> bool:
        return bool(self.wait_ms > settings.BUSY_AFTER_MS)

    @property
    def is_full(self) -> bool:
        return self.is_busy or len(self.sockets) >= self.ceiling


GAUGE = Gauge()


async def measure_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, GAUGE.measure)


def too_busy() -> TryLaterError:
    message = _("The site is very busy, so no new game can start just now. Please try again in a moment.")
    return TryLaterError(message, status=HTTPStatus.SERVICE_UNAVAILABLE, seconds=RETRY_SECONDS)


def require_capacity() -> None:
    """Before starting anything timed. Raises ``TryLaterError``."""
    if GAUGE.is_full:
        raise too_busy()
