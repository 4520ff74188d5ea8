"""The seven scores, and what stands behind them. Reports store these, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from manuscripts.judges.findings import Finding, Text


class Aspect(StrEnum):
    COHERENCE = "coherence"
    PACING = "pacing"
    PROSE = "prose"
    CHARACTER = "character"
    STYLE = "style"
    EXCITEMENT = "excitement"
    RESONANCE = "resonance"

    @property
    def is_estimate(self) -> bool:
        """Whether it guesses at a reader's feelings, which no engine can measure."""
        return self in (Aspect.EXCITEMENT, Aspect.RESONANCE)


WEIGHTS = {
    Aspect.COHERENCE: 0.20,
    Aspect.PACING: 0.12,
    Aspect.PROSE: 0.20,
    Aspect.CHARACTER: 0.15,
    Aspect.STYLE: 0.13,
    Aspect.EXCITEMENT: 0.10,
    Aspect.RESONANCE: 0.10,
}


def overall(scores: Mapping[Aspect, float]) -> float:
    return round(sum(scores[aspect] * weight for aspect, weight in WEIGHTS.items()), 3)


@dataclass(frozen=True, slots=True, kw_only=True)
class Measurement:
    aspect: Aspect
    name: str
    label: Text
    value: float
    """As it was measured, in the unit that ``label`` names."""
    merit: float
    """How well that reads, from 0 to 1."""


class Priority(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


@dataclass(frozen=True, slots=True, kw_only=True)
class Recommendation:
    priority: Priority
    action: Text
    before: str = ""
    """The writer's own words."""
    after: str = ""
    """The same passage mended, where an engine can write that."""


class Beat(NamedTuple):
    """A stretch of the episode, as a point on its chart."""

    start: int
    tension: float
    """From 0 to 1."""
    mood: float
    """From -1, dark, to 1, bright."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Quality:
    scores: dict[Aspect, float]
    """From 0 to 1, to three places."""
    measurements: tuple[Measurement, ...] = ()
    findings: tuple[Finding, ...] = ()
    strengths: tuple[Text, ...] = ()
    recommendations: tuple[Recommendation, ...] = ()
    beats: tuple[Beat, ...] = ()
