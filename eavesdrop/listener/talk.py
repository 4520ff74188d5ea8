"""What the listener is given to decide on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from eavesdrop.listener.decisions import Decision, State

WINDOW = 20
FEWEST_MESSAGES = 3
SAVED = 5
"""How many messages are kept with an intervention, to compare with later talk."""
HISTORY = timedelta(hours=1)
DEFAULT_NAME = "ききみみ"
DEFAULT_INTERVAL = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    at: datetime
    author: str
    text: str
    is_bot: bool = False
    is_listener: bool = False
    reply_to: int | None = None

    @property
    def is_from_person(self) -> bool:
        return not (self.is_bot or self.is_listener)


@dataclass(frozen=True, slots=True)
class Intervention:
    """A time that the listener spoke unasked."""

    at: datetime
    text: str
    state: State
    context: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Situation:
    messages: Sequence[Message]
    """Oldest first, the listener's own and other bots' included."""
    now: datetime
    name: str = DEFAULT_NAME
    interval: timedelta = DEFAULT_INTERVAL
    interventions: Sequence[Intervention] = ()
    """At least those of the past hour, or of the interval where that is longer."""
    answered_calls: Sequence[datetime] = ()
    unread: int = 0
    """People's messages since the LLM last read the talk, the latest included."""
    paused: bool = False

    @property
    def window(self) -> tuple[Message, ...]:
        return tuple(self.messages[-WINDOW:])

    @property
    def talk(self) -> tuple[Message, ...]:
        """What people said in the window."""
        return tuple(message for message in self.window if message.is_from_person)

    @property
    def history(self) -> list[Intervention]:
        """The past hour's interventions, the latest first."""
        recent = (past for past in self.interventions if self.now - past.at < HISTORY)
        return sorted(recent, key=lambda past: past.at, reverse=True)

    @property
    def already_said(self) -> list[str]:
        posted = [message.text for message in self.window if message.is_listener]
        return list(dict.fromkeys([past.text for past in reversed(self.history)] + posted))

    def intervention(self, decision: Decision) -> Intervention:
        """What to record once the reply of a decision on this situation has been posted."""
        return Intervention(
            self.now, decision.reply or "", decision.state or State.ACTIVE, self.talk[-SAVED:]
        )
