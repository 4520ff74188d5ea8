"""The judgements that the listener asks of an engine, embedded or LLM."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from eavesdrop.listener.decisions import Reason, State
from eavesdrop.listener.talk import Intervention, Message


@dataclass(frozen=True, slots=True)
class Reading:
    state: State
    open_request: bool = False
    """Someone has asked for help and had none."""
    uneasy: bool = False
    """Trouble is likely enough to be worth a second opinion."""
    detail: Mapping[str, Any] = field(default_factory=dict)

    @property
    def trouble(self) -> Reason | None:
        """What the listener would be speaking about."""
        if self.state is State.ACTIVE:
            return Reason.UNANSWERED if self.open_request else None
        return None if self.state is State.ENDING else Reason(self.state)


class Reply(NamedTuple):
    text: str
    sources: tuple[int, ...] = ()
    """The messages whose words it is known to repeat, so that deleting one of them can take it down."""


class Engine(Protocol):
    """An engine at work on one situation."""

    async def read(self) -> Reading: ...

    async def is_same_conversation(self, past: Intervention) -> bool: ...

    async def has_changed(self, past: Intervention, reading: Reading) -> bool: ...

    async def would_help(self, reading: Reading) -> bool: ...

    async def compose(self, reading: Reading) -> Reply:
        """Its text is empty where it has nothing new to say."""

    async def answer(self, call: Message) -> Reply: ...
