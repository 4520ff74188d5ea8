"""Settles the turns and runs that no socket is watching."""

from datetime import timedelta
from uuid import UUID

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.sockets.tasks import spawn
from game.live.conductor import Conductor
from game.live.duels.judging import sweep_duels
from game.live.events import broadcast_change
from game.services.ending import abandon_run, idle_run_ids
from game.services.stage import load_stage
from game.services.turn_rows import overdue_turns

INTERVAL = timedelta(seconds=5)
TIME_TO_RETURN = timedelta(minutes=5)
"""After an outage, before a run is taken for abandoned: its player may have been waiting for us."""


async def sweep_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, lambda: sweep(clock))


async def sweep(clock: Clock) -> None:
    if clock.now() - clock.watching_since >= TIME_TO_RETURN:
        for run_id in await in_database(idle_run_ids)(clock.now()):
            if change := await in_database(abandon_run)(run_id, now=clock.now(), only_if_idle=True):
                await broadcast_change(change)
    # A live socket fires its own deadline, so leave it the time to.
    for run_id, number in await in_database(overdue_turns)(clock.now() - INTERVAL):
        spawn(_settle(run_id, number, clock))
    await sweep_duels(clock, before=clock.now() - INTERVAL)


async def _settle(run_id: UUID, number: int, clock: Clock) -> None:
    await Conductor(await in_database(load_stage)(run_id), clock, broadcast_change).take_over(number)
