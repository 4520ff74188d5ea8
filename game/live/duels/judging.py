"""Takes a duel from one stored step to the next, for a socket or for the sweeper."""

from datetime import datetime
from uuid import UUID

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.llm.gateway import site_gateway
from convdash.llm.ledger import PlayerLedger
from convdash.sockets.tasks import spawn
from game.duels.referee import call_line
from game.judges.panel import Panel
from game.services.duels.deadlines import overdue_duel_ids, take_over
from game.services.duels.lines import Docket, record_call


async def judge(docket: Docket, clock: Clock) -> None:
    panel = Panel(gateway=site_gateway(), deadline=docket.deadline, ledger=PlayerLedger(docket.player_id))
    call = await call_line(panel, docket.exchanges, speed=docket.speed)
    # Timed inside the database thread, so that the wait for that thread is not the opponent's.
    await in_database(lambda: record_call(docket.duel_id, docket.number, call, now=clock.now()))()


async def step_in(duel_id: UUID, clock: Clock) -> None:
    # Asked inside the database thread, so that an outage while this waited for it counts.
    take = in_database(lambda: take_over(duel_id, now=clock.now(), watching_since=clock.watching_since))
    if docket := await take():
        await judge(docket, clock)


async def sweep_duels(clock: Clock, *, before: datetime) -> None:
    for duel_id in await in_database(overdue_duel_ids)(before):
        spawn(step_in(duel_id, clock))
