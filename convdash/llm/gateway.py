"""Calls with a total deadline, a breaker, a token cap and a record."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from convdash.llm.answers import AnswerT, parse_answer, without_thoughts
from convdash.llm.breaker import Breaker
from convdash.llm.calls import Ledger, LlmUnavailableError, Outcome, Prompt, Usage
from convdash.llm.endpoint import Endpoint, configured_endpoint
from convdash.llm.transcription import TOKENS_A_SECOND, Recording, transcription_endpoint

if TYPE_CHECKING:
    from convdash.llm.transport import Completion

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Gateway:
    """Each method returns a valid answer in time, or raises ``LlmUnavailableError``."""

    def __init__(self, endpoint: Endpoint, *, timer: Callable[[], float] = time.monotonic) -> None:
        from convdash.llm.transport import Transport  # Importing openai takes most of a second.

        self.model = endpoint.model
        self.transport = Transport(endpoint)
        self.timer = timer
        self.breakers: defaultdict[str, Breaker] = defaultdict(Breaker)

    async def ask(
        self, prompt: Prompt, schema: type[AnswerT], *, deadline: float, ledger: Ledger | None
    ) -> AnswerT:
        """Get a JSON object. Endpoints may ignore JSON mode, so the prompt must describe it too."""
        return await self._chat(prompt, lambda text: parse_answer(text, schema), None, deadline, ledger)

    async def stream(
        self,
        prompt: Prompt,
        accept: Callable[[str], str],
        *,
        on_text: Callable[[str], None],
        deadline: float,
        ledger: Ledger | None,
    ) -> str:
        """Get free text, passing what has come so far to ``on_text``. ``accept`` tidies or rejects it."""
        return await self._chat(
            prompt, lambda text: accept(without_thoughts(text)), on_text, deadline, ledger
        )

    async def transcribe(self, recording: Recording, *, deadline: float, ledger: Ledger | None) -> str:
        """Get the words of a recording, which may be none."""

        async def attempt(completion: "Completion") -> str:
            await self.transport.transcribe(completion, recording)
            return completion.text

        size = round(recording.seconds * TOKENS_A_SECOND)
        return await self._call(recording.role, size, attempt, deadline, ledger)

    async def close(self) -> None:
        await self.transport.client.close()

    async def _chat(
        self,
        prompt: Prompt,
        read: Callable[[str], T],
        on_text: Callable[[str], None] | None,
        deadline: float,
        ledger: Ledger | None,
    ) -> T:
        async def attempt(completion: "Completion") -> T:
            await self.transport.fill(completion, prompt, on_text)
            return read(completion.text)

        size = sum(len(message["content"]) for message in prompt.messages)
        return await self._call(prompt.role, size, attempt, deadline, ledger)

    async def _call(
        self,
        role: str,
        size: int,
        attempt: Callable[["Completion"], Awaitable[T]],
        deadline: float,
        ledger: Ledger | None,
    ) -> T:
        """``size`` is a guess at the tokens sent, for when the endpoint does not count them."""
        from convdash.llm.transport import Completion

        if ledger is not None and not await ledger.has_tokens():
            raise LlmUnavailableError(Outcome.CAPPED)
        breaker, began = self.breakers[role], self.timer()
        if not breaker.admits(began):
            raise LlmUnavailableError(Outcome.RESTING)

        completion, failure = Completion(), None
        try:
            async with asyncio.timeout(deadline):
                answer = await attempt(completion)
        except TimeoutError:
            failure = LlmUnavailableError(Outcome.LATE, f"over {deadline:g} s")
        except LlmUnavailableError as error:
            failure = error

        ended = self.timer()
        breaker.note(ended, succeeded=failure is None)
        if ledger is not None:
            await ledger.record(self._usage(role, size, completion, failure, ended - began))
        if failure:
            logger.warning("%s got no answer from %s (%s)", role, self.model, failure)
            raise failure
        return answer

    def _usage(
        self,
        role: str,
        size: int,
        completion: "Completion",
        failure: LlmUnavailableError | None,
        seconds: float,
    ) -> Usage:
        # A call that we gave up on is still billed, and some endpoints report no usage at all. A token
        # per character errs high for Japanese, which is the safe side for a cap.
        refused = failure is not None and failure.outcome is Outcome.ERROR and not completion.text
        guess = (0 if refused else size, len(completion.text))
        prompt_tokens, completion_tokens = completion.tokens or guess
        return Usage(
            role=role,
            model=self.model,
            outcome=failure.outcome if failure else Outcome.OK,
            detail=failure.detail if failure else "",
            prompt_tokens=prompt_tokens,
            completion_tokens=completion_tokens,
            estimated=completion.tokens is None,
            latency_ms=round(seconds * 1000),
        )


def site_gateway(model: str = "") -> Gateway | None:
    """This process's gateway, to a role's own model if it has one. None where no endpoint is configured."""
    endpoint = configured_endpoint(model)
    return _gateway_to(endpoint) if endpoint else None


def site_transcriber() -> Gateway | None:
    endpoint = transcription_endpoint()
    return _gateway_to(endpoint) if endpoint else None


@cache
def _gateway_to(endpoint: Endpoint) -> Gateway:
    return Gateway(endpoint)
