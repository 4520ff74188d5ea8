"""How observations add up into a statistic."""

import operator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


class Tally(NamedTuple):
    value: float = 0
    samples: int = 0
    carry: float = 0
    """The sum behind an average, or the length of a chain that is still going."""


@dataclass(frozen=True, slots=True)
class Count:
    """Adds to a total."""

    amount: float = 1

    def fold(self, tally: Tally) -> Tally:
        return Tally(tally.value + self.amount, tally.samples + 1)


@dataclass(frozen=True, slots=True)
class Best:
    """Keeps the highest."""

    value: float

    def fold(self, tally: Tally) -> Tally:
        return Tally(max(tally.value, self.value) if tally.samples else self.value, tally.samples + 1)


@dataclass(frozen=True, slots=True)
class Sample:
    """Joins an average."""

    value: float

    def fold(self, tally: Tally) -> Tally:
        total, samples = tally.carry + self.value, tally.samples + 1
        return Tally(total / samples, samples, total)


@dataclass(frozen=True, slots=True)
class Link:
    """Lengthens a chain or breaks it. The statistic is the longest chain."""

    holds: bool

    def fold(self, tally: Tally) -> Tally:
        length = tally.carry + 1 if self.holds else 0
        return Tally(max(tally.value, length), tally.samples + 1, length)


Observation = Count | Best | Sample | Link


class Goal(NamedTuple):
    """What an achievement asks of a statistic."""

    pk: int
    statistic: str
    comparison: str
    threshold: float
    minimum_samples: int

    def is_met(self, tally: Tally) -> bool:
        enough = tally.samples >= max(1, self.minimum_samples)
        return enough and bool(COMPARISONS[self.comparison](tally.value, self.threshold))


@dataclass(frozen=True, slots=True)
class Streak:
    days: int = 0
    last_day: date | None = None

    def on(self, today: date) -> int:
        """A streak lasts until a whole day has been missed."""
        return self.days if self.last_day and today - self.last_day <= timedelta(days=1) else 0

    def extended(self, today: date) -> "Streak":
        # Moving to a time zone further west can turn the date back.
        return self if self.last_day and today <= self.last_day else Streak(self.on(today) + 1, today)
