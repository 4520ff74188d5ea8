"""The one way in which a work's text reaches an LLM."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from asgiref.sync import async_to_sync
from django.conf import settings

from convdash.llm.calls import LlmUnavailableError, Outcome
from convdash.llm.endpoint import configured_endpoint
from convdash.llm.gateway import Gateway
from convdash.llm.ledger import PlayerLedger
from manuscripts.judges.llm import Model
from manuscripts.models import Work

T = TypeVar("T")


def consult(work: Work, ask: Callable[[Model], Awaitable[T]]) -> T:
    """Consent is read again here, since the writer may withdraw it while a job waits."""
    work.refresh_from_db(fields=["llm_host"])
    if (endpoint := configured_endpoint()) is None or not work.uses_llm:
        raise LlmUnavailableError(Outcome.ERROR, "the work is not opted in")

    async def run() -> T:
        # A gateway of its own: each call here runs on a new event loop, and connections belong to one.
        gateway = Gateway(endpoint)
        try:
            return await ask(Model(gateway, PlayerLedger(work.owner_id), settings.LLM_CONTEXT_CHARACTERS))
        finally:
            await gateway.close()

    return async_to_sync(run)()
