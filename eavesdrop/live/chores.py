"""What no socket sees to: listeners whose process has died, and messages that have had their time."""

import asyncio
import logging
from datetime import timedelta
from functools import partial

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from eavesdrop.listener import embedded
from eavesdrop.live.venue import RoomVenue
from eavesdrop.models import Room
from eavesdrop.services import listening, retention
from eavesdrop.services.news import publish

logger = logging.getLogger(__name__)

SWEEP_EVERY = timedelta(seconds=5)
EXPIRE_EVERY = timedelta(minutes=5)


def warm_up_listener() -> None:
    """Loading the engine would hold the interpreter for long enough to stall every socket."""
    try:
        embedded.warm_up()
    except Exception:
        logger.exception("The embedded listener cannot be loaded")


async def keep_rooms(clock: Clock) -> None:
    async with asyncio.TaskGroup() as chores:
        chores.create_task(clock.every(SWEEP_EVERY, partial(sweep, listening.Attendant(clock))))
        chores.create_task(clock.every(EXPIRE_EVERY, partial(expire, clock)))


async def sweep(attendant: listening.Attendant) -> None:
    now = attendant.clock.now()
    rooms = Room.objects.filter(listener__in=listening.overdue(now)).values_list("pk", "listener")
    for room_id, listener_id in await in_database(lambda: list(rooms))():
        attendant.attend(listener_id, RoomVenue(room_id, attendant.clock), at=now)


async def expire(clock: Clock) -> None:
    now = clock.now()
    await in_database(retention.tidy)(now)
    for room_id in await in_database(retention.rooms_with_expired_messages)(now):
        while news := await in_database(retention.expire_batch)(room_id, now=now):
            await publish(news)
