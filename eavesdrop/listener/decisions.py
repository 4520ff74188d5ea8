"""What the listener decided, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import yaml

VERDICT_LIFE = timedelta(minutes=5)


class State(StrEnum):
    ACTIVE = "active"
    ENDING = "ending"
    MISUNDERSTANDING = "misunderstanding"
    CONFLICT = "conflict"


class Reason(StrEnum):
    # For speaking.
    CONFLICT = "conflict"
    MISUNDERSTANDING = "misunderstanding"
    UNANSWERED = "unanswered"
    CALLED = "called"
    # For keeping quiet.
    BOT = "bot"
    TOO_FEW = "too_few"
    CALL_LIMIT = "call_limit"
    ENDING = "ending"
    COOLDOWN = "cooldown"
    NOT_DUE = "not_due"
    CALM = "calm"
    UNCHANGED = "unchanged"
    NO_NEED = "no_need"
    NOTHING_NEW = "nothing_new"
    ERROR = "error"
    OVERTAKEN = "overtaken"
    """Set by whoever posts the reply, on finding that the talk has moved on."""


class Judge(StrEnum):
    EMBEDDED = "embedded"
    LLM = "llm"


@dataclass(frozen=True, slots=True)
class Decision:
    state: State | None
    """None where the talk was not judged."""
    speak: bool
    reason: Reason
    reply: str | None = None
    judge: str = Judge.EMBEDDED
    version: str = ""
    detail: Mapping[str, Any] = field(default_factory=dict)
    """JSON for ``explain`` and for pages, every key optional. docs/listener.md lists the keys."""
    read_by_llm: bool = False
    """Whether ``Situation.unread`` starts again from nought."""
    calls: int = 0
    tokens: int = 0

    @property
    def intervenes(self) -> bool:
        """An answer to a direct call is no intervention: it goes in ``Situation.answered_calls``."""
        return self.speak and self.reason != Reason.CALLED


class Verdicts(Protocol):
    """The LLM's recent verdicts. A key is 64 hex digits, and a verdict lasts for ``VERDICT_LIFE``."""

    async def get(self, key: str, now: datetime) -> str | None: ...

    async def put(self, key: str, verdict: str, now: datetime) -> None: ...


class MemoryVerdicts:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, datetime]] = {}

    async def get(self, key: str, now: datetime) -> str | None:
        verdict, expires = self._kept.get(key, (None, now))
        return verdict if now < expires else None

    async def put(self, key: str, verdict: str, now: datetime) -> None:
        self._kept = {key: kept for key, kept in self._kept.items() if now < kept[1]}
        self._kept[key] = (verdict, now + VERDICT_LIFE)


def explain(decision: Decision, language: str) -> str:
    """A sentence or two of plain text, in Japanese for ``ja`` and otherwise in English."""
    words, detail = _wording()["ja" if language.startswith("ja") else "en"], decision.detail
    parts = [words["reasons"][decision.reason]]
    if minutes := detail.get("minutes_left"):
        parts.append(words["minutes_left"].format(minutes))
    if signs := [words["signs"][sign] for sign in detail.get("signs", ()) if sign in words["signs"]]:
        parts.append(words["noticed"].format(words["comma"].join(signs)))
    if why := detail.get("why"):
        parts.append(words["why"].format(why))
    if detail.get("fallback"):
        parts.append(words["fallback"])
    return str(words["space"].join(parts))


@cache
def _wording() -> Any:
    return yaml.safe_load(Path(__file__).with_name("explanations.yaml").read_text(encoding="utf-8"))
