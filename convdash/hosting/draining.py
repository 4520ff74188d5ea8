"""Ending a server process without cutting off what it has begun."""

import asyncio
import logging
from collections.abc import Callable

from convdash.sockets.consumer import OPEN_SOCKETS
from convdash.sockets.tasks import is_any_running

logger = logging.getLogger(__name__)

WORK_SECONDS = 10
GOODBYE_SECONDS = 1
POLL_SECONDS = 0.05


async def drain(is_serving: Callable[[], bool]) -> None:
    """Send each client elsewhere once it has its answer, and wait for requests and background work."""
    try:
        async with asyncio.timeout(WORK_SECONDS):
            while is_serving() or is_any_running():
                for socket in list(OPEN_SOCKETS):
                    if not socket.owes_answer:
                        await socket.hang_up()
                await asyncio.sleep(POLL_SECONDS)
    except TimeoutError:
        logger.warning("Work was still under way after %s s. It resumes when its lease lapses", WORK_SECONDS)
        for socket in list(OPEN_SOCKETS):
            await socket.hang_up()
        await asyncio.sleep(GOODBYE_SECONDS)
