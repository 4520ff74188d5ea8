"""The one shape of a rule: it measures one thing in a draft, and points at the places behind the figure."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.draft import Cue, Draft, Line
from manuscripts.judges.scores import Aspect

MARGIN = 0.04
"""The merit that is left to win beyond ``fine``, and to lose beyond ``poor``."""


@dataclass(frozen=True, slots=True)
class Place:
    start: int
    end: int
    replacement: str | None = None
    """Safe to apply unread."""
    example: str | None = None
    """One way to mend it, shown in a recommendation for the writer to judge."""
    details: Mapping[str, object] = field(default_factory=dict)
    """What its message names, beside ``{words}``."""

    @property
    def mended(self) -> str | None:
        return self.example if self.replacement is None else self.replacement


class Result(NamedTuple):
    value: float
    places: Sequence[Place] = ()


Measure = Callable[[Draft], Result | None]
"""None where the draft gives a rule nothing to measure."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule:
    name: str
    measure: Measure
    fine: float
    poor: float
    costs: Mapping[Aspect, float]
    """The share of each score that a poor value takes away. Its findings go under the first."""
    severity: Severity | None = None
    """None for a matter of taste, where a place is a note until the value shows a habit."""

    @property
    def aspect(self) -> Aspect:
        return next(iter(self.costs))

    def merit(self, value: float) -> float:
        """Steep between ``poor`` and ``fine`` and gentle outside, so that worse always scores lower."""
        way = (value - self.poor) / (self.fine - self.poor)
        if way < 0:
            return MARGIN / (1 - way)
        best = 1 - MARGIN if self.fine else 1
        if way <= 1:
            return MARGIN + way * (best - MARGIN)
        return 1 - MARGIN * (value / self.fine if self.fine < self.poor else 1 / way) ** 2


def rule(
    *, fine: float, poor: float, severity: Severity | None = None, **costs: float
) -> Callable[[Measure], Rule]:
    """Make a rule of a function. ``told_feeling`` is the rule ``told-feeling`` in ``data/wording.yaml``."""
    return lambda measure: Rule(
        name=measure.__name__.replace("_", "-"),
        measure=measure,
        fine=fine,
        poor=poor,
        costs={Aspect(aspect): cost for aspect, cost in costs.items()},
        severity=severity,
    )


def over(lines: Sequence[Line], **details: object) -> Place:
    return Place(lines[0].sentence.start, max(line.sentence.end for line in lines), details=details)


def habit(draft: Draft, cues: Iterable[Cue]) -> Result:
    """How often some cues come, per 1,000 characters, and each of them."""
    places = [Place(cue.start, cue.end) for cue in cues]
    return Result(draft.rate(len(places)), places)


def percent(part: float, whole: float, *, least: float = 1) -> float:
    """``least`` keeps two out of three from counting as a habit."""
    return 100 * part / max(whole, least)
