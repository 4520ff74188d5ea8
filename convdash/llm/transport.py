"""One request through the openai client, trusting nothing about the shape of what comes back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import openai

from convdash.llm.answers import without_thoughts
from convdash.llm.calls import LlmUnavailableError, Outcome, Prompt
from convdash.llm.dialect import Dialect
from convdash.llm.endpoint import Endpoint
from convdash.llm.transcription import Recording

MAX_CHARACTERS = 50_000


@dataclass
class Completion:
    """Filled in as the answer arrives, so that a call cut short can still be accounted for."""

    text: str = ""
    finish_reason: str | None = None
    tokens: tuple[int, int] | None = None

    def count(self, usage: Any, sent: str = "prompt_tokens", received: str = "completion_tokens") -> None:
        counts = (getattr(usage, sent, -1), getattr(usage, received, -1))
        if all(isinstance(count, int) and 0 <= count < 2**31 for count in counts):
            self.tokens = counts


@contextmanager
def _failures_named(expected: str) -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        raise LlmUnavailableError(Outcome.ERROR, f"HTTP {error.status_code}") from None
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):
        # The client builds its objects from any 200, such as an error body or a proxy's login page.
        raise LlmUnavailableError(Outcome.INVALID, f"not {expected}") from None
    except Exception as error:
        # Only the class: an endpoint's message may quote the prompt or the key.
        raise LlmUnavailableError(Outcome.ERROR, type(error).__name__) from None


class Transport:
    def __init__(self, endpoint: Endpoint) -> None:
        self.model = endpoint.model
        self.dialect = Dialect()
        # The gateway's deadline covers the whole call, and a turn has no time for a retry.
        self.client = openai.AsyncOpenAI(
            base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0, timeout=None
        )
        self.completions = self.client.chat.completions
        self.transcriptions = self.client.audio.transcriptions

    async def fill(
        self, completion: Completion, prompt: Prompt, on_text: Callable[[str], None] | None
    ) -> None:
        """Ask, streaming if there is an ``on_text`` to hear the text so far."""
        with _failures_named("a chat completion"):
            response = await self._create(prompt, streamed=on_text is not None)
            if on_text:
                await self._read_stream(response, completion, on_text)
            else:
                completion.count(response.usage)
                completion.text += response.choices[0].message.content or ""
                completion.finish_reason = response.choices[0].finish_reason
        if not without_thoughts(completion.text):
            if completion.finish_reason == "length":
                self.dialect = replace(self.dialect, thinks=True)
            raise LlmUnavailableError(Outcome.INVALID, "empty or refused")
        if on_text and completion.finish_reason != "stop":
            raise LlmUnavailableError(Outcome.INVALID, "cut short")

    async def transcribe(self, completion: Completion, recording: Recording) -> None:
        """No words is an answer too: the clip may have none."""
        with _failures_named("a transcript"):
            response = await self.transcriptions.create(
                model=self.model,
                file=("reply.wav", recording.wav, "audio/wav"),
                language=recording.language,
                prompt=recording.style,
                response_format="json",
            )
            completion.count(response.usage, "input_tokens", "output_tokens")
            completion.text += response.text[:MAX_CHARACTERS]

    async def _create(self, prompt: Prompt, *, streamed: bool) -> Any:
        while True:
            dialect = self.dialect
            request = {"messages": prompt.messages, **dialect.parameters(prompt, streamed=streamed)}
            try:
                return await self.completions.create(model=self.model, **request)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if dialect.after_refusal(str(error)) == dialect:
                    raise
                self.dialect = self.dialect.after_refusal(str(error))

    async def _read_stream(self, stream: Any, completion: Completion, on_text: Callable[[str], None]) -> None:
        async with stream:
            async for chunk in stream:
                completion.count(chunk.usage)
                for choice in chunk.choices or ():
                    completion.finish_reason = choice.finish_reason or completion.finish_reason
                    if choice.delta and choice.delta.content:
                        completion.text += choice.delta.content
                        on_text(without_thoughts(completion.text))
                if len(completion.text) > MAX_CHARACTERS:
                    return
