"""The written material that the embedded partner speaks from."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Flow(StrEnum):
    """How a conversation moves. Each mode names one, and scenes are written for one."""

    INTRODUCTION = "introduction"
    CHAT = "chat"
    PINCH = "pinch"
    SCATTER = "scatter"


class Position(StrEnum):
    OPENING = "opening"
    MIDDLE = "middle"
    CLOSING = "closing"


class Feeling(StrEnum):
    """What a line calls for."""

    GOOD = "good"
    BAD = "bad"
    AWKWARD = "awkward"
    QUESTION = "question"
    NEUTRAL = "neutral"


class Written(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Beat(Written):
    """One line for the player to reply to."""

    line: Text
    feeling: Feeling = Feeling.NEUTRAL
    answers: dict[Text, Text] = {}
    """What the partner says when asked, keyed by the space-separated cues that find it."""
    example: Text
    why_ja: Text
    why_en: Text


class Scene(Written):
    """A few beats on one topic, played in order."""

    key: Text
    position: Position = Position.MIDDLE
    topic: Text
    beats: Annotated[tuple[Beat, ...], Field(min_length=1)]
