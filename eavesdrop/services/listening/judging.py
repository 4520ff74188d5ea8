"""Deciding on a thread of its own, so that neither the sockets' loop nor their database thread waits."""

import asyncio
import threading
from functools import cache

from convdash.llm.endpoint import Endpoint
from convdash.llm.gateway import Gateway
from convdash.llm.ledger import PlayerLedger
from eavesdrop.listener.deciding import decide
from eavesdrop.listener.decisions import Decision
from eavesdrop.listener.llm import LlmJudge
from eavesdrop.services.listening.memory import StoredVerdicts
from eavesdrop.services.listening.shifts import Shift


async def judge(shift: Shift) -> Decision:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(_decide(shift), judging_loop()))


@cache
def judging_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="listener", daemon=True).start()
    return loop


@cache
def gateway_to(endpoint: Endpoint) -> Gateway:
    """Not the site's own gateway, whose connections belong to another event loop."""
    return Gateway(endpoint)


async def _decide(shift: Shift) -> Decision:
    listener, llm = shift.listener, None
    if listener.sponsor_id and listener.endpoint:
        llm = LlmJudge(gateway_to(listener.endpoint), PlayerLedger(listener.sponsor_id))
    return await decide(shift.situation, verdicts=StoredVerdicts(listener.pk), llm=llm)
