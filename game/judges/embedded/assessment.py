"""Credits and faults, added up into the four aspects."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.judges.embedded.credits import Credit, credit_emotion, credit_empathy, credit_expansion
from game.judges.embedded.flaws import Fault, find_faults
from game.judges.embedded.grading import blend, either, ramp, sharpen
from game.judges.embedded.reading import Reading
from game.judges.verdict import Flaw
from game.scoring import Aspects

_NATURALNESS_SCALE = ((-0.1, 0.2, 0.4, 0.55, 0.7, 1.0), (5, 40, 70, 84, 92, 100))
"""From the share of raters who would accept a reply to points. A real reply wins about 0.6."""
_BASES = (28, 20, 28)
_WORTHS_WHEN_NOT_APT = (0.45, 0.6, 0.5)
"""For empathy, topic expansion and emotion. Kind words and questions are cheap: they earn their full worth
only in a reply that was meant for this line."""
_BENEFIT_OF_DOUBT = 70


@dataclass(frozen=True, slots=True)
class Assessment:
    aspects: Aspects
    credits: Sequence[Credit]
    faults: Sequence[Fault]
    """Only the plain ones, most important first."""

    @property
    def flaw(self) -> Flaw | None:
        return self.faults[0].check.flaw if self.faults else None


def assess(reading: Reading) -> Assessment:
    credited = [list(credit(reading)) for credit in (credit_empathy, credit_expansion, credit_emotion)]
    points = [_rate_naturalness(reading)] + [
        blend(base, 100, blend(worth, 1, reading.aptness) * either(credit.share for credit in earned))
        for earned, base, worth in zip(credited, _BASES, _WORTHS_WHEN_NOT_APT, strict=True)
    ]
    faults = find_faults(reading)
    for check, finding in faults:
        # Against human ratings, docking naturalness on a mere suspicion only adds noise.
        degrees = [ramp(finding.severity, 0.4, 0.85)] + [sharpen(finding.severity)] * 3
        for aspect, cost in enumerate(check.costs):
            points[aspect] *= 1 - degrees[aspect] * cost / 100
    return Assessment(
        aspects=Aspects(*map(round, points)),
        credits=[credit for earned in credited for credit in earned if credit.share > 0],
        faults=[fault for fault in faults if fault.is_plain],
    )


def _rate_naturalness(reading: Reading) -> float:
    points = float(np.interp(reading.fit.naturalness, *_NATURALNESS_SCALE))
    # The network may take a witty reply for a stray one, so a plain response gets the benefit of the doubt.
    points = blend(points, max(points, _BENEFIT_OF_DOUBT), 0.5 * reading.listens)
    # Raters forgive much in a friendly reply, but not that it was plainly meant for another conversation.
    return points * blend(0.5, 1, ramp(reading.fit.belonging, -8, -2))
