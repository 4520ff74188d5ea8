"""What a work asks of its episodes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from manuscripts.judges.scores import Aspect

OVERALL = "overall"
MOST_RETRIES = 3
MINIMUMS: Mapping[str, float] = {
    **dict.fromkeys(Aspect, 0.6),
    Aspect.PROSE: 0.65,
    Aspect.STYLE: 0.65,
    OVERALL: 0.65,
}


class Assessment(StrEnum):
    CRITICAL = "critical"
    WARNING = "warning"
    GOOD = "good"
    EXCELLENT = "excellent"


class Violation(StrEnum):
    """What may be retried without asking. Dullness and pacing never are."""

    FORBIDDEN_KEYWORD = "forbidden_keyword"
    STYLE_VIOLATION = "style_violation"


@dataclass(frozen=True, slots=True, kw_only=True)
class Learning:
    initial: float = 0.5
    target: float = 0.65
    increment: float = 0.01
    episodes: int = 15
    """The target holds after this many, however small the increment."""

    def minimum_in(self, episode: int) -> float:
        if (written := max(0, episode - 1)) >= self.episodes:
            return self.target
        return min(self.target, self.initial + self.increment * written)


@dataclass(frozen=True, slots=True, kw_only=True)
class Thresholds:
    minimums: Mapping[str, float] = field(default_factory=lambda: MINIMUMS)
    critical: float = 0.4
    warning: float = 0.6
    good: float = 0.75
    learning: Learning | None = None
    retried: frozenset[Violation] = frozenset(Violation)
    retries: int = MOST_RETRIES

    def minimums_in(self, episode: int) -> dict[str, float]:
        """In learning mode, every minimum is eased by as much as the overall one."""
        ease = max(0, self.minimums[OVERALL] - self.learning.minimum_in(episode)) if self.learning else 0
        return {str(name): round(max(0, minimum - ease), 3) for name, minimum in self.minimums.items()}

    def assess(self, score: float, *, minimum: float) -> Assessment:
        if score <= self.critical:
            return Assessment.CRITICAL
        if score <= self.warning or score < minimum:
            return Assessment.WARNING
        return Assessment.EXCELLENT if score >= self.good else Assessment.GOOD
