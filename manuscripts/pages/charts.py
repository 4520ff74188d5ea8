"""Geometry for the SVG charts, in a box of 100 by 100 that the page stretches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from manuscripts.judges.scores import Aspect, Beat
from manuscripts.text.prose import Prose
from manuscripts.thresholds import OVERALL

_MOST_DOTS = 60


class Dot(NamedTuple):
    at: str
    """As "x,y"."""
    label: str
    value: float
    link: str


class Line(NamedTuple):
    name: str
    points: str
    dots: list[Dot]
    last: float
    guide: str = ""
    """A second, dashed line."""


class Scored(NamedTuple):
    label: str
    link: str
    scores: Mapping[str, float]
    minimums: Mapping[str, float]


def score_lines(scored: Sequence[Scored]) -> list[Line]:
    """Overall, then each aspect, with the minimum in force as its guide. One point makes no chart."""
    if len(scored) < 2:
        return []
    places = [index / (len(scored) - 1) for index in range(len(scored))]

    def line(name: str) -> Line:
        dots = [
            Dot(_point(x, it.scores[name]), it.label, it.scores[name], it.link)
            for x, it in zip(places, scored, strict=True)
        ]
        guide = " ".join(_point(x, it.minimums[name]) for x, it in zip(places, scored, strict=True))
        return _line(name, dots, guide)

    return [line(name) for name in (OVERALL, *map(str, Aspect))]


def tension_line(beats: Sequence[Beat], prose: Prose) -> Line | None:
    """With the mood as its guide, dark at the bottom and bright at the top."""
    if len(beats) < 2 or not (reach := beats[-1].start - beats[0].start):
        return None
    dots, moods = [], []
    for beat in beats:
        x, paragraph = (beat.start - beats[0].start) / reach, prose.paragraph_at(beat.start) + 1
        dots.append(Dot(_point(x, beat.tension), f"¶{paragraph}", beat.tension, f"#p-{paragraph}"))
        moods.append(_point(x, (beat.mood + 1) / 2))
    return _line("tension", dots, " ".join(moods))


def _line(name: str, dots: list[Dot], guide: str) -> Line:
    points = " ".join(dot.at for dot in dots)
    return Line(name, points, dots if len(dots) <= _MOST_DOTS else [], dots[-1].value, guide)


def _point(x: float, y: float) -> str:
    return f"{100 * x:.1f},{100 - 100 * y:.1f}"
