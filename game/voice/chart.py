"""Geometry for the SVG of a reply's pitch line and pauses."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

WIDTH, HEIGHT = 300, 80
MARGIN = 6
LABEL_WIDTH = 22


@dataclass(frozen=True, slots=True)
class Gap:
    x: float
    width: float
    middle: float
    seconds: float
    has_room: bool


@dataclass(frozen=True, slots=True)
class PitchChart:
    lines: list[str]
    """The points of each unbroken piece, as SVG writes them."""
    gaps: list[Gap]
    top: int
    bottom: int


def pitch_chart(delivery: Mapping[str, Any]) -> PitchChart | None:
    """From a stored delivery. The scale is logarithmic and an octave at least, so flat speech looks flat."""
    line: list[int] = delivery["pitch"]["line"] if delivery["pitch"] else []
    if not (voiced := [hertz for hertz in line if hertz]):
        return None
    octaves = max(1, math.log2(max(voiced) / min(voiced)))
    top = math.sqrt(max(voiced) * min(voiced)) * 2 ** (octaves / 2)

    def point(index: int) -> str:
        y = MARGIN + (HEIGHT - 2 * MARGIN) * math.log2(top / line[index]) / octaves
        return f"{WIDTH * index / (len(line) - 1):.1f},{y:.1f}"

    def gap(pause: Mapping[str, float]) -> Gap:
        x, width = (WIDTH * pause[part] / delivery["seconds"] for part in ("start", "seconds"))
        return Gap(
            round(x, 1), round(width, 1), round(x + width / 2, 1), pause["seconds"], width >= LABEL_WIDTH
        )

    pieces = groupby(range(len(line)), key=lambda index: line[index] > 0)
    lines = [" ".join(map(point, piece)) for is_voiced, piece in pieces if is_voiced]
    return PitchChart(lines, list(map(gap, delivery["pauses"])), round(top), round(top / 2**octaves))
