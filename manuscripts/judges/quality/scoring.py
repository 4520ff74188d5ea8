"""From the rules' figures to the seven scores."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.rule import Place, Result, Rule, rule
from manuscripts.judges.quality.rules import RULES
from manuscripts.judges.scores import WEIGHTS, Aspect

CEILING = 0.95
"""What a draft scores when nothing is found against it. Counting words cannot tell good from great."""
HABIT = 0.4
"""The merit below which a matter of taste is a warning."""
ENOUGH_TEXT = 250


class Reading(NamedTuple):
    rule: Rule
    value: float
    places: Sequence[Place] = ()

    @property
    def merit(self) -> float:
        return self.rule.merit(self.value)

    @property
    def is_fine(self) -> bool:
        return (self.value - self.rule.fine) * (self.rule.fine - self.rule.poor) >= 0

    def severity_at(self, index: int) -> Severity:
        """A habit is one fault however often it shows, so it earns one warning, and notes after that."""
        return self.rule.severity or (Severity.WARNING if self.merit < HABIT and not index else Severity.INFO)

    @property
    def loss(self) -> float:
        """Roughly what it takes from the overall score."""
        return (1 - self.merit) * sum(cost * WEIGHTS[aspect] for aspect, cost in self.rule.costs.items())


@rule(fine=ENOUGH_TEXT, poor=0, severity=None, **{aspect.value: 1.0 for aspect in Aspect})
def brevity(draft: Draft) -> Result | None:
    """A few lines give the other rules nothing to fault, which must not pass for quality."""
    return Result(draft.length) if draft.length < ENOUGH_TEXT else None


IMMERSION = Rule(
    name="immersion",
    measure=lambda draft: None,
    fine=0.64,
    poor=0.4,
    costs={Aspect.PACING: 0.25, Aspect.EXCITEMENT: 0.35, Aspect.RESONANCE: 0.35, Aspect.CHARACTER: 0.15},
)
"""A reader who is put off by one thing stops being carried along, so this follows the lowest score."""


def take_readings(draft: Draft) -> list[Reading]:
    rules = (brevity, *RULES) if draft.lines else (brevity,)
    readings = [Reading(it, *result) for it in rules if (result := it.measure(draft))]
    return [*readings, Reading(IMMERSION, min(score_readings(readings).values()))]


def score_readings(readings: Sequence[Reading]) -> dict[Aspect, float]:
    """Losses multiply, so that virtues cannot average one bad fault away."""
    return {
        aspect: round(
            CEILING * math.prod(1 - it.rule.costs.get(aspect, 0) * (1 - it.merit) for it in readings), 3
        )
        for aspect in Aspect
    }
