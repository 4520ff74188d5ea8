"""What is asked of a model, and what became of it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Outcome(StrEnum):
    OK = "ok"
    LATE = "late"
    ERROR = "error"
    INVALID = "invalid"
    RESTING = "resting"
    """Not sent: the endpoint has been failing."""
    CAPPED = "capped"
    """Not sent: today's tokens are spent."""


class LlmUnavailableError(Exception):
    """The model gave nothing usable. The caller turns to its embedded engine."""

    def __init__(self, outcome: Outcome, detail: str = "") -> None:
        super().__init__(f"{outcome}: {detail}" if detail else outcome)
        self.outcome = outcome
        self.detail = detail


@dataclass(frozen=True, slots=True, kw_only=True)
class Prompt:
    role: str
    """Who is asking, such as "game.judge". Usage and failures are counted by it."""
    instructions: str
    data: Mapping[str, object]
    """Everything that a user wrote goes here, and reaches the model only as JSON values."""
    max_tokens: int
    temperature: float

    @property
    def messages(self) -> list[dict[str, str]]:
        # With "<" escaped, no text can pose as a chat template's control token, such as <|im_start|>.
        data = json.dumps(self.data, ensure_ascii=False).replace("<", "\\u003c")
        return [{"role": "system", "content": self.instructions}, {"role": "user", "content": data}]


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    role: str
    model: str
    outcome: Outcome
    detail: str
    prompt_tokens: int
    completion_tokens: int
    estimated: bool
    latency_ms: int


class Ledger(Protocol):
    """Whose tokens a call spends."""

    async def has_tokens(self) -> bool: ...

    async def record(self, usage: Usage) -> None: ...
