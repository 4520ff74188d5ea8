"""Geometry for the SVG charts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

SERIES = ("naturalness", "empathy", "topic_expansion", "emotion", "speed")
RADIUS = 80
LABEL_DISTANCE = 142
"""As a score: labels stand outside the ring of 100."""


@dataclass(frozen=True, slots=True)
class Axis:
    name: str
    value: int
    change: int | None
    end: str
    label: str


@dataclass(frozen=True, slots=True)
class Radar:
    axes: list[Axis]
    rings: list[str]
    shape: str
    baseline: str


@dataclass(frozen=True, slots=True)
class Trend:
    name: str
    values: list[int]
    line: str
    last: str


def radar(scores: Mapping[str, int], baseline: Mapping[str, int]) -> Radar:
    """Scores of 0 to 100, clockwise from the top. Points are "x,y" as SVG writes them."""

    def point(name: str, score: float) -> str:
        angle, distance = math.tau * SERIES.index(name) / len(SERIES), RADIUS * score / 100
        return f"{distance * math.sin(angle):.1f},{-distance * math.cos(angle):.1f}"

    def outline(values: Mapping[str, int]) -> str:
        return " ".join(point(name, values[name]) for name in SERIES if name in values)

    def axis(name: str) -> Axis:
        change = scores[name] - baseline[name] if baseline else None
        return Axis(name, scores[name], change, point(name, 100), point(name, LABEL_DISTANCE))

    rings = [outline(dict.fromkeys(SERIES, ring)) for ring in (100, 75, 50, 25)]
    return Radar(list(map(axis, SERIES)), rings, outline(scores), outline(baseline))


def trends(runs: Sequence[Mapping[str, int]]) -> list[Trend]:
    """A line for each series through the runs, oldest first, in a box of 200 by 100."""

    def trend(name: str) -> Trend:
        values = [run[name] for run in runs]
        drawn = values * 2 if len(values) == 1 else values
        points = [f"{200 * n / (len(drawn) - 1):.1f},{100 - value}" for n, value in enumerate(drawn)]
        return Trend(name, values, " ".join(points), points[-1])

    return list(map(trend, SERIES)) if runs else []
