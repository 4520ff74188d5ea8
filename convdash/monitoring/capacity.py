"""Whether this process has room for another run. We time the queues that every reply goes through."""

import statistics
import time
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from asgiref.sync import sync_to_async
from django.conf import settings
from django.utils.translation import gettext as _

from convdash.clock import Clock
from convdash.refusals import TryLaterError
from convdash.sidecar import SIDECAR

INTERVAL = timedelta(seconds=0.2)
RETRY_SECONDS = 15


class Gauge:
    def __init__(self, timer: Callable[[], float] = time.monotonic) -> None:
        self.timer = timer
        self.waits = deque([0.0] * 7, maxlen=7)

    async def measure(self) -> None:
        began = self.timer()
        await SIDECAR.run(int)
        await sync_to_async(int)()
        self.waits.append(self.timer() - began)

    @property
    def wait_ms(self) -> float:
        """The median, since one slow moment is no reason to turn anyone away."""
        return 1000 * statistics.median(tuple(self.waits))


GAUGE = Gauge()


async def measure_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, GAUGE.measure)


def require_capacity() -> None:
    """Before starting anything timed. Raises ``TryLaterError``."""
    if GAUGE.wait_ms > settings.BUSY_AFTER_MS:
        message = _("The site is very busy, so no new game can start just now. Please try again in a moment.")
        raise TryLaterError(message, status=HTTPStatus.SERVICE_UNAVAILABLE, seconds=RETRY_SECONDS)
