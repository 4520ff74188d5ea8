"""The story bible's entries. Each one's ``path`` names the vault file that declares it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple


class Episodes(NamedTuple):
    first: int = 1
    last: int | None = None

    def hold(self, episode: int) -> bool:
        return self.first <= episode and (self.last is None or episode <= self.last)


@dataclass(frozen=True, slots=True, kw_only=True)
class Phase:
    name: str = ""
    episodes: Episodes = Episodes()  # noqa: RUF009
    state: str = ""
    """``dead``, ``absent`` and ``destroyed`` are checked; any other is the writer's own."""
    cannot: tuple[str, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Entity:
    name: str
    path: str = ""
    aliases: tuple[str, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    phases: tuple[Phase, ...] = ()
    notes: str = ""
    """The free text of its file, without the secret sections."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    def phase_in(self, episode: int) -> Phase | None:
        return next((phase for phase in self.phases if phase.episodes.hold(episode)), None)

    def facts_in(self, episode: int) -> dict[str, str]:
        """A phase overrides the entry's facts, and inherits nothing from the phase before."""
        phase = self.phase_in(episode)
        return {**self.facts, **(phase.facts if phase else {})}


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Entity):
    first_person: tuple[str, ...] = ()
    """What they call themselves: any of these."""
    relations: Mapping[str, str] = field(default_factory=dict)
    """``{"蓮": "兄"}`` says that 蓮 is this character's elder brother."""
    narrator: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    text: str
    never: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting(Entity):
    rules: tuple[Rule, ...] = ()


class Status(StrEnum):
    REGISTERED = "registered"
    PLANTED = "planted"
    REINFORCED = "reinforced"
    REVEALED = "revealed"
    ABANDONED = "abandoned"

    @property
    def moves(self) -> tuple["Status", ...]:
        return _MOVES[self]


_MOVES = {
    Status.REGISTERED: (Status.PLANTED, Status.ABANDONED),
    Status.PLANTED: (Status.REINFORCED, Status.REVEALED, Status.ABANDONED),
    Status.REINFORCED: (Status.PLANTED, Status.REVEALED, Status.ABANDONED),
    Status.REVEALED: (),
    Status.ABANDONED: (Status.REGISTERED,),
}


class Event(NamedTuple):
    episode: int
    type: str
    """A ``Status``, or a word of the writer's own."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Thread:
    """A piece of foreshadowing. What it must not give away is among the bible's secrets."""

    id: str
    title: str
    path: str = ""
    status: Status = Status.REGISTERED
    keywords: tuple[str, ...] = ()
    """How it shows in the prose; its title, unless the writer says otherwise."""
    allowed_expressions: tuple[str, ...] = ()
    payoff: str = ""
    planned_episode: int | None = None
    events: tuple[Event, ...] = ()

    def first(self, status: Status) -> int | None:
        return min((event.episode for event in self.events if event.type == status), default=None)


FREE = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Secret:
    """From the list of secrets, a hidden section, a thread's payoff or the forbidden keywords."""

    id: str
    path: str = ""
    about: str = ""
    """The character, setting or thread that it belongs to, if any."""
    content: str = ""
    visibility: int = 0
    """0 hidden, 1 known to exist, 2 may be hinted at, 3 free."""
    importance: str = "medium"
    forbidden_keywords: tuple[str, ...] = ()
    allowed_expressions: tuple[str, ...] = ()
    reveal_episode: int | None = None

    def is_kept_in(self, episode: int) -> bool:
        return self.visibility < FREE and (self.reveal_episode is None or episode < self.reveal_episode)


@dataclass(frozen=True, slots=True, kw_only=True)
class StyleGuide:
    """None leaves a matter to the work's own habit."""

    path: str = ""
    pov: Literal["first_person", "third_person", "third_person_limited", "third_person_omniscient"] | None = (
        None
    )
    tense: Literal["past", "present"] | None = None
    register: Literal["plain", "polite"] | None = None
    avoid_expressions: tuple[str, ...] = ()
    fictional_calendar: bool = False
    notes: str = ""


class Pace(StrEnum):
    SLOW = "slow"
    MEDIUM = "medium"
    FAST = "fast"

    @property
    def longest_silence(self) -> int:
        """Episodes that a thread may go unmentioned."""
        return {Pace.SLOW: 20, Pace.MEDIUM: 10, Pace.FAST: 5}[self]

    @property
    def reminder(self) -> int:
        """Episodes before a planned payoff from which the writer is reminded of it."""
        return {Pace.SLOW: 10, Pace.MEDIUM: 5, Pace.FAST: 3}[self]


@dataclass(frozen=True, slots=True, kw_only=True)
class Bible:
    characters: tuple[Character, ...] = ()
    settings: tuple[Setting, ...] = ()
    threads: tuple[Thread, ...] = ()
    secrets: tuple[Secret, ...] = ()
    style: StyleGuide = field(default_factory=StyleGuide)
    pace: Pace = Pace.MEDIUM
