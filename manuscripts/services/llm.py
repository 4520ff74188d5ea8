"""The one way in which a work's text reaches an LLM."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from django.conf import settings

from convdash.llm.calls import LlmUnavailableError, Outcome
from convdash.llm.endpoint import Endpoint, configured_endpoint
from convdash.llm.gateway import Gateway
from convdash.llm.ledger import PlayerLedger
from manuscripts.judges.llm import Model
from manuscripts.models import Work

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _ConsentingLedger(PlayerLedger):
    """A long episode takes many calls, and the gateway asks its ledger before each."""

    work: Work

    async def has_tokens(self) -> bool:
        await database_sync_to_async(_agreed_endpoint)(self.work)
        return await PlayerLedger.has_tokens(self)


def _agreed_endpoint(work: Work) -> Endpoint:
    """Read afresh, since the writer may withdraw consent, or delete the work, at any time."""
    work.llm_host = Work.objects.filter(pk=work.pk).values_list("llm_host", flat=True).first() or ""
    if (endpoint := configured_endpoint()) is None or not work.uses_llm:
        raise LlmUnavailableError(Outcome.ERROR, "the work is not opted in")
    return endpoint


def consult(work: Work, ask: Callable[[Model], Awaitable[T]]) -> T:
    endpoint, ledger = _agreed_endpoint(work), _ConsentingLedger(work.owner_id, work)

    async def run() -> T:
        # A gateway of its own: each call here runs on a new event loop, and connections belong to one.
        gateway = Gateway(endpoint)
        try:
            return await ask(Model(gateway, ledger, settings.LLM_CONTEXT_CHARACTERS))
        finally:
            await gateway.close()

    return async_to_sync(run)()
