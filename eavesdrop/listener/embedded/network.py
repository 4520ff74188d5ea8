"""The trained classifier, run with numpy: first what each message does, then what state the talk is in."""

import math
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from convdash.japanese.vectors import Vector
from eavesdrop.listener.embedded.cues import count_families, cue_patterns
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.resources import WEIGHTS

Weights = Mapping[str, NDArray[Any]]


class Act(IntEnum):
    """What one message does."""

    PLAIN = 0
    HOSTILE = 1
    CONFUSED = 2
    REQUEST = 3
    UNABLE = 4
    STUCK = 5
    ADVICE = 6
    SOLVED = 7
    REPAIR = 8
    FAREWELL = 9
    TEASING = 10
    ARGUMENT = 11
    HEARSAY = 12


class Scene(IntEnum):
    """What a stretch of talk has come to."""

    CALM = 0
    ENDING = 1
    MISUNDERSTANDING = 2
    CONFLICT = 3
    UNANSWERED = 4


TROUBLES = (Scene.MISUNDERSTANDING, Scene.CONFLICT, Scene.UNANSWERED)


def line_figures(line: Line) -> Vector:
    cues = [name in line.cues for name in cue_patterns()]
    shape = [*cues, *count_families(line.cues), math.log1p(len(line.text)) / 3]
    return np.concatenate([shape, line.meaning], dtype=np.float32)


def term_weight(line: Line) -> float:
    """So that a long message is no surer of itself than a short one."""
    return float(max(len(line.terms), 30) ** -0.5)


class ActModel:
    """Softmax regression on a line's terms, cues and meaning."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {
            name: weights[f"acts.{name}"].astype(np.float32) for name in ("terms", "figures", "bias")
        }
        self.rows = {term: row for row, term in enumerate(weights["terms"].tobytes().decode().split("\n"))}

    def __call__(self, line: Line) -> Vector:
        # Sorted, because a set's order differs between processes, and the rounding of a sum with it.
        rows = sorted([row for row in map(self.rows.get, line.terms) if row is not None])
        from_terms = self.weights["terms"][rows].sum(axis=0) * term_weight(line)
        return _softmax(from_terms + line_figures(line) @ self.weights["figures"] + self.weights["bias"])


class SceneModel:
    """The mean of a few networks of one hidden layer, on the figures of a window."""

    def __init__(self, weights: Weights) -> None:
        self.hidden, self.hidden_bias, self.out, self.out_bias = (
            weights[f"scenes.{name}"].astype(np.float32)
            for name in ("hidden", "hidden_bias", "out", "out_bias")
        )

    def __call__(self, figures: Vector) -> Vector:
        hidden = np.maximum(figures @ self.hidden + self.hidden_bias, 0)
        chances: Vector = _softmax((hidden[:, None] @ self.out)[:, 0] + self.out_bias).mean(axis=0)
        return chances


class PointModel:
    """Logistic regression: the chance that a phrase names the point of a quarrel."""

    def __init__(self, weights: Weights) -> None:
        self.figures, self.bias = weights["points.figures"], weights["points.bias"].item()

    def __call__(self, figures: Vector) -> float:
        return 1 / (1 + math.exp(-figures.dot(self.figures) - self.bias))


class Models(NamedTuple):
    acts: ActModel
    scenes: SceneModel
    points: PointModel


@cache
def shipped_models() -> Models:
    with np.load(WEIGHTS, allow_pickle=False) as weights:
        return Models(ActModel(weights), SceneModel(weights), PointModel(weights))


def _softmax(scores: Vector) -> Vector:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return chances
