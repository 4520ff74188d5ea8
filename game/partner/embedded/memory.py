"""What the partner speaks from, what it carries from turn to turn, and what it says."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from game.partner.phrasebook import FactKind, Phrasebook
from game.partner.script import Flow, Scene


@dataclass(frozen=True, slots=True)
class Script:
    """One character in one flow."""

    name: str
    flow: Flow
    scenes: tuple[Scene, ...]
    phrasebook: Phrasebook
    profile: Mapping[str, str]

    def scene(self, key: str) -> Scene | None:
        """None for a scene that staff have deleted since the run began."""
        return next((scene for scene in self.scenes if scene.key == key), None)


class Place(NamedTuple):
    scene: str
    beat: int


class Note(NamedTuple):
    """Something the player said about themselves."""

    kind: FactKind
    thing: str
    turn: int


class Memory(BaseModel):
    """Stored as JSON with each turn. Runs outlive releases, so every field has a default."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    seed: int = 0
    turns: int = 10
    turn: int = 1
    """The number of the line that was just spoken."""
    same_for_all: bool = False
    """The seed alone chooses the lines. Only the responses to them depend on the player."""

    trail: tuple[Place, ...] = ()
    """The furthest beat of each scene played, oldest first."""
    ahead: tuple[str, ...] = ()
    closing: str = ""
    variant: int = 0
    """Which wording of the recall lines this run uses."""

    name: str = ""
    named_at: int = 0
    notes: tuple[Note, ...] = ()
    """The latest of each kind, oldest first."""
    last_words: str = ""
    """The last noun phrase worth quoting back."""
    recalled: tuple[Note, ...] = ()
    """The notes brought back, each with the turn on which it was."""

    chill: int = 0
    """How cold the talk has grown: 0 until a reply goes badly."""
    said: tuple[int, ...] = ()
    """Checksums of the phrases and answers used so far."""

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def off_script(self) -> Self:
        """For when an LLM's line was spoken instead of ours, which the player therefore never heard."""
        recalled = tuple(note for note in self.recalled if note.turn != self.turn)
        return self.but(trail=(Place("", 0),), recalled=recalled)


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    memory: Memory
    scene: str
    """The key of the scene that the line came from, or "" for a line from the phrasebook."""
    example: str
    why_ja: str
    why_en: str
