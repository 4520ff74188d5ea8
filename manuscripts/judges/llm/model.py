"""A model, and how it is asked. Instructions are fixed text: whatever varies goes in a prompt's data."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from convdash.llm.answers import AnswerT
from convdash.llm.calls import Ledger, Prompt

if TYPE_CHECKING:
    from convdash.llm.gateway import Gateway

SMALLEST_CONTEXT = 100
_ANSWER_TOKENS = 3000


@cache
def _instructions() -> dict[str, str]:
    files = sorted(Path(__file__).with_name("prompts").glob("*.md"))
    return {file.stem: file.read_text(encoding="utf-8") for file in files}


@dataclass(frozen=True)
class Model:
    gateway: "Gateway"
    ledger: Ledger | None
    context: int
    """Characters of prose in one call."""
    deadline: float = 180
    """Seconds for one call."""

    def __post_init__(self) -> None:
        if self.context < SMALLEST_CONTEXT:
            raise ValueError(
                f"The context must be {SMALLEST_CONTEXT} characters or more, not {self.context}."
            )

    @property
    def version(self) -> str:
        prompts = hashlib.sha256("".join(_instructions().values()).encode()).hexdigest()
        return f"{self.gateway.model}+{prompts[:8]}"

    async def ask(self, name: str, data: Mapping[str, object], schema: type[AnswerT]) -> AnswerT:
        prompt = _prompt(name, data, max_tokens=_ANSWER_TOKENS, temperature=0.2)
        return await self.gateway.ask(prompt, schema, deadline=self.deadline, ledger=self.ledger)

    async def write(
        self, name: str, data: Mapping[str, object], accept: Callable[[str], str], *, max_tokens: int
    ) -> str:
        """Streamed, since only then does the gateway refuse a text that was cut short."""
        prompt = _prompt(name, data, max_tokens=max_tokens, temperature=0.8)
        return await self.gateway.stream(
            prompt, accept, on_text=lambda _: None, deadline=self.deadline, ledger=self.ledger
        )


def _prompt(name: str, data: Mapping[str, object], *, max_tokens: int, temperature: float) -> Prompt:
    return Prompt(
        role=f"manuscripts.{name}",
        instructions=_instructions()[name],
        data=data,
        max_tokens=max_tokens,
        temperature=temperature,
    )
