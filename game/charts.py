"""Geometry for the SVG charts, in user units around the origin."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

RADIUS = 80
LABEL_DISTANCE = 132
"""As a score: labels stand outside the ring of 100."""


@dataclass(frozen=True, slots=True)
class Axis:
    name: str
    value: int
    end: str
    label: str


@dataclass(frozen=True, slots=True)
class Radar:
    axes: list[Axis]
    rings: list[str]
    shape: str


def radar(scores: Mapping[str, int]) -> Radar:
    """Scores of 0 to 100, clockwise from the top. Points are "x,y" as SVG writes them."""

    def point(index: int, score: float) -> str:
        angle, distance = math.tau * index / len(scores), RADIUS * score / 100
        return f"{distance * math.sin(angle):.1f},{-distance * math.cos(angle):.1f}"

    axes = [
        Axis(name, value, point(n, 100), point(n, LABEL_DISTANCE))
        for n, (name, value) in enumerate(scores.items())
    ]
    return Radar(
        axes=axes,
        rings=[" ".join(point(n, ring) for n in range(len(axes))) for ring in (100, 75, 50, 25)],
        shape=" ".join(point(n, axis.value) for n, axis in enumerate(axes)),
    )
