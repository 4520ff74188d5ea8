"""Credits and faults, added up into the four aspects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.judges.embedded.credits import Credit, Merit, credit_emotion, credit_empathy, credit_expansion
from game.judges.embedded.flaws import Fault, find_faults, reconsider
from game.judges.embedded.grading import blend, either, ramp, sharpen
from game.judges.embedded.impression import FLAT, GOOD, form_impression, gather_evidence
from game.judges.embedded.network import Network
from game.judges.embedded.reading import Reading
from game.judges.verdict import Flaw
from game.scoring import Aspects

_NATURALNESS_SCALE = ((-0.1, 0.2, 0.4, 0.55, 0.7, 1.0), (5, 40, 70, 84, 92, 100))
"""From the share of raters who would accept a reply to points. A real reply wins about 0.6."""
_WITHOUT_ITS_ESSENCE = 0.8
_BENEFIT_OF_DOUBT = 70
_NATURALNESS_OF_A_GOOD_REPLY = 93


class _Scale(NamedTuple):
    base: int
    when_not_apt: float
    """Kind words and questions are cheap: they earn their full worth only in a reply meant for this line."""
    when_flat: float
    unlisted: float
    """The credit for a reply that is evidently good, in words that no list holds."""
    essence: frozenset[Merit] = frozenset(Merit)
    """Without one of these, the rest is worth less: a lively tone is not yet a feeling."""


_SCALES = (
    _Scale(28, 0.45, 0.5, 0.3),
    _Scale(20, 0.6, 0.85, 0.08),
    _Scale(28, 0.55, 0.15, 0.3, frozenset({Merit.FEELING})),
)
"""For empathy, topic expansion and emotion."""


@dataclass(frozen=True, slots=True)
class Assessment:
    aspects: Aspects
    credits: Sequence[Credit]
    faults: Sequence[Fault]
    """Only the plain ones, most important first."""

    @property
    def flaw(self) -> Flaw | None:
        return self.faults[0].check.flaw if self.faults else None


def assess(network: Network, reading: Reading) -> Assessment:
    found = find_faults(reading)
    evidence = gather_evidence(network, reading, [fault.finding.severity for fault in found])
    impression = form_impression(network, evidence)
    faults = [reconsider(fault, reading, impression) for fault in found]

    # A reply that names nothing of theirs may sound good anywhere, so sounding good proves little of it.
    is_good, is_flat = (
        impression[GOOD] * blend(1, 0.2, max(reading.hollowness, reading.digression)),
        impression[FLAT],
    )
    aptness = either([reading.aptness, ramp(is_good, 0.25, 0.9)])
    credited = [list(credit(reading)) for credit in (credit_empathy, credit_expansion, credit_emotion)]
    points = [_rate_naturalness(reading, is_good)]
    for earned, scale in zip(credited, _SCALES, strict=True):
        share = either([*(credit.share for credit in earned), scale.unlisted * is_good])
        share *= blend(scale.when_not_apt, 1, aptness) * blend(1, scale.when_flat, is_flat)
        if not any(credit.share for credit in earned if credit.merit in scale.essence):
            share *= _WITHOUT_ITS_ESSENCE
        points.append(blend(scale.base, 100, share))
    for check, finding, _ in faults:
        # Against human ratings, docking naturalness on a mere suspicion only adds noise.
        degrees = [ramp(finding.severity, 0.4, 0.85)] + [sharpen(finding.severity)] * 3
        for aspect, cost in enumerate(check.costs):
            points[aspect] *= 1 - degrees[aspect] * cost / 100
    return Assessment(
        aspects=Aspects(*map(round, points)),
        credits=[credit for earned in credited for credit in earned if credit.share > 0],
        faults=[fault for fault in faults if fault.is_plain],
    )


def _rate_naturalness(reading: Reading, is_good: float) -> float:
    points = float(np.interp(reading.fit.naturalness, *_NATURALNESS_SCALE))
    # The network may take a witty reply for a stray one, so a plain response gets the benefit of the doubt.
    points = blend(points, max(points, _BENEFIT_OF_DOUBT), 0.5 * reading.listens)
    # Raters forgive much in a friendly reply, but not that it was plainly meant for another conversation.
    points *= blend(0.5, 1, ramp(reading.fit.belonging, -8, -2))
    return points + 0.6 * is_good * max(0, _NATURALNESS_OF_A_GOOD_REPLY - points)
