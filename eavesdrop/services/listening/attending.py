"""Evaluating the talk, and posting what comes of it."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.sockets.tasks import spawn
from eavesdrop.listener.decisions import Decision, Reason
from eavesdrop.listener.talk import Message
from eavesdrop.models import Listener
from eavesdrop.services.listening.hearing import SETTLING
from eavesdrop.services.listening.judging import judge
from eavesdrop.services.listening.shifts import Outcome, Shift, begin, conclude

logger = logging.getLogger(__name__)

PACE = timedelta(seconds=3)
"""The embedded engine looks no more often, so quick talk costs a server no more than steady talk."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A reply that is ready to be posted."""

    listener: Listener
    decision: Decision

    @property
    def text(self) -> str:
        return self.decision.reply or ""

    @property
    def reply_to(self) -> int | None:
        """The call that it answers."""
        return (
            None if self.decision.intervenes else next(iter(self.decision.detail.get("evidence", ())), None)
        )

    def is_overtaken(self) -> bool:
        """An answer to a call is still wanted when others have written since. An intervention is not."""
        then = self.listener
        unchanged = Listener.objects.filter(
            pk=then.pk, is_on=True, leased_until=then.leased_until, erasures=then.erasures
        )
        if self.decision.intervenes:
            unchanged = unchanged.filter(revision=then.revision)
        return not unchanged.exists()


class Venue(Protocol):
    """Where a listener sits."""

    def window(self) -> Sequence[Message]:
        """The last ``WINDOW`` messages, oldest first and with rising ids. It runs in a transaction."""

    async def post(self, draft: Draft) -> int | None:
        """Return the new message's id, or None on finding at the last moment that it ``is_overtaken``."""


async def evaluate(listener_id: int, venue: Venue, *, now: datetime) -> Outcome:
    """If the listener is due and free: judge the window, post any reply, and only then record it."""
    shift = await in_database(begin)(listener_id, venue.window, now=now)
    if not isinstance(shift, Shift):
        return shift
    decision, posted_as = await judge(shift), None
    if decision.speak:
        decision, posted_as = await _post(Draft(shift.listener, decision), venue)
    return await in_database(conclude)(shift, decision, venue.window, posted_as=posted_as)


async def _post(draft: Draft, venue: Venue) -> tuple[Decision, int | None]:
    try:
        posted_as = None if await in_database(draft.is_overtaken)() else await venue.post(draft)
    except Exception:
        logger.exception("The listener's reply could not be posted")
        return replace(draft.decision, speak=False, reason=Reason.ERROR, reply=None), None
    if posted_as is None:
        return replace(draft.decision, speak=False, reason=Reason.OVERTAKEN, reply=None), None
    return draft.decision, posted_as


class Attendant:
    """Keeps this process's appointments with listeners: one timer each, for the earliest."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._timers: dict[int, tuple[datetime, asyncio.Task[None]]] = {}
        self._rests_until: dict[int, datetime] = {}

    def attend(self, listener_id: int, venue: Venue, *, at: datetime | None = None) -> None:
        """Returns at once. By default it looks when a message that has just been heard has settled."""
        at = at or self.clock.now() + SETTLING
        if waiting := self._timers.get(listener_id):
            if waiting[0] <= at:
                return
            waiting[1].cancel()
        self._timers[listener_id] = at, spawn(self._keep(listener_id, venue, at))

    async def _keep(self, listener_id: int, venue: Venue, at: datetime) -> None:
        await self.clock.sleep_until(at)
        await self.clock.sleep_until(self._rests_until.pop(listener_id, at))
        del self._timers[listener_id]  # From here on it must not be cancelled, since it will hold a lease.
        outcome = await evaluate(listener_id, venue, now=self.clock.now())
        # The LLM must be asked by the fifth message, so its listener counts each one as it comes.
        if outcome.evaluation and not outcome.evaluation.listener.endpoint:
            self._rests_until[listener_id] = outcome.evaluation.at + PACE
        if outcome.due_at:
            self.attend(listener_id, venue, at=outcome.due_at)
