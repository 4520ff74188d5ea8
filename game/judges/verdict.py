"""What a judge is asked, and what it answers. Both engines speak in these terms."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from game.scoring import Aspects

ADVICE_LENGTH = 30
MAX_REPLY_LENGTH = 500
DEFAULT_DEADLINE = 3.0
"""Seconds to wait for an LLM before the embedded engine answers."""

Language = Literal["ja", "en"]


def as_language(code: str | None) -> Language:
    return "en" if code == "en" else "ja"


class Engine(StrEnum):
    EMBEDDED = "embedded"
    LLM = "llm"
    NONE = "none"
    """Both engines failed, and the reply got a flat score."""


class Flaw(StrEnum):
    """The one thing most wrong with a reply, when something is."""

    EMPTY = "empty"
    NOT_JAPANESE = "not_japanese"
    GIBBERISH = "gibberish"
    RUDE = "rude"
    ORDERS = "orders"
    PARROT = "parrot"
    REPEAT = "repeat"
    STUFFING = "stuffing"
    STOCK = "stock"
    CURT = "curt"
    OFF_TOPIC = "off_topic"
    DODGE = "dodge"
    HIJACK = "hijack"
    WRONG_FEELING = "wrong_feeling"
    TOO_LONG = "too_long"


@dataclass(frozen=True, slots=True)
class Exchange:
    line: str
    reply: str
    history: tuple[str, ...] = ()
    """The lines before ``line``, oldest first: the speakers alternate, and the last is the player's."""
    language: Language = "ja"
    """The language to coach in. What is judged is always Japanese."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Words of the reply that earned or lost points, as code point offsets."""

    start: int
    end: int
    earned: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    aspects: Aspects
    advice: str
    """What to do about this reply, in at most ``ADVICE_LENGTH`` characters."""
    engine: Engine
    version: str
    marks: tuple[Mark, ...] = ()
    """In order, and never overlapping."""
    flaw: Flaw | None = None
    comment: str = ""
    """The character's own remark. Empty where the engine leaves it to the character's phrasebook."""
