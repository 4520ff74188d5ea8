"""quality_thresholds.yaml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from manuscripts.thresholds import MINIMUMS, MOST_RETRIES, Learning, Thresholds, Violation
from manuscripts.vault import layout
from manuscripts.vault.bible import read_shape
from manuscripts.vault.fields import Shape, Words

Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
_USUAL, _LEARNING = Thresholds(), Learning()


class Minimums(Shape):
    minimum_coherence: Share = MINIMUMS["coherence"]
    minimum_pacing: Share = MINIMUMS["pacing"]
    minimum_prose: Share = MINIMUMS["prose"]
    minimum_character: Share = MINIMUMS["character"]
    minimum_style: Share = MINIMUMS["style"]
    minimum_excitement: Share = MINIMUMS["excitement"]
    minimum_resonance: Share = MINIMUMS["resonance"]
    minimum_overall: Share = MINIMUMS["overall"]


class Levels(Shape):
    critical: Share = _USUAL.critical
    warning: Share = _USUAL.warning
    good: Share = _USUAL.good

    @model_validator(mode="after")
    def _rise(self) -> Self:
        if not self.critical <= self.warning <= self.good:
            raise ValueError("should rise from critical through warning to good")
        return self


class ConditionalRetry(Shape):
    enabled: bool = True
    auto_retry_conditions: Words = tuple(map(str, Violation))

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: object) -> object:
        """Here an empty list says something."""
        return values


class Retry(Shape):
    enabled: bool = False
    max_retries: Annotated[int, Field(ge=0)] = MOST_RETRIES
    conditional_retry: ConditionalRetry = ConditionalRetry()


class LearningMode(Shape):
    enabled: bool = False
    initial_threshold: Share = _LEARNING.initial
    target_threshold: Share = _LEARNING.target
    increment_per_episode: Share = _LEARNING.increment
    max_episodes_to_target: Annotated[int, Field(ge=0)] = _LEARNING.episodes


class ThresholdsFile(Shape):
    thresholds: Minimums = Minimums()
    warning_levels: Levels = Levels()
    retry: Retry = Retry()
    learning_mode: LearningMode = LearningMode()

    def as_thresholds(self) -> Thresholds:
        mode, conditional = self.learning_mode, self.retry.conditional_retry
        learning = Learning(
            initial=mode.initial_threshold,
            target=mode.target_threshold,
            increment=mode.increment_per_episode,
            episodes=mode.max_episodes_to_target,
        )
        listed = {violation for violation in Violation if violation in conditional.auto_retry_conditions}
        return Thresholds(
            minimums={name.removeprefix("minimum_"): minimum for name, minimum in self.thresholds},
            **dict(self.warning_levels),
            learning=learning if mode.enabled else None,
            retried=frozenset(listed if conditional.enabled else Violation if self.retry.enabled else ()),
            retries=min(self.retry.max_retries, MOST_RETRIES),
        )


def read_thresholds(data: bytes) -> Thresholds:
    return read_shape(layout.THRESHOLDS, data, ThresholdsFile)[0].as_thresholds()
