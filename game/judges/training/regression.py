"""Fitting one linear layer, three ways."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.judges.embedded.network import Vector, Weights

_NEWTON_STEPS = 12
_DESCENT_STEPS = 2000
_JITTER = 1e-2
"""Keeps a system solvable when an input is constant or repeats another."""


class Layer(NamedTuple):
    weight: Vector
    bias: Vector

    def apply(self, inputs: Vector) -> Vector:
        outputs: Vector = inputs @ self.weight + self.bias
        return outputs

    def as_weights(self, name: str) -> Weights:
        return {f"{name}.{part}": array.astype(np.float32) for part, array in self._asdict().items()}


def fit_ridge(inputs: Vector, targets: Vector, *, importance: Vector, penalties: Vector) -> Layer:
    """Weighted least squares, with a penalty on the square of each input's weight."""
    design = _with_ones(inputs)
    weighted = design.T * importance
    solution = np.linalg.solve(weighted @ design + np.diag([*penalties + _JITTER, 0]), weighted @ targets)
    return Layer(solution[:-1, None], solution[-1:])


def fit_logistic(inputs: Vector, truths: Vector) -> Layer:
    design = _with_ones(inputs)
    solution = np.zeros(design.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(design @ solution / 2)
        curvature = (design.T * chances * (1 - chances)) @ design + np.eye(len(solution))
        solution -= np.linalg.solve(curvature, design.T @ (chances - truths) + solution)
    return Layer(solution[:-1, None], solution[-1:])


def fit_softmax(inputs: Vector, kinds: NDArray[np.int64], *, prior: Layer, penalty: float) -> Layer:
    """Classify, with a penalty on the squared distance of the weights from ``prior``'s."""
    layer, truths = prior, np.eye(len(prior.bias))[kinds]
    step = 1 / (np.linalg.norm(_with_ones(inputs), 2) ** 2 / 2 + penalty)
    for _ in range(_DESCENT_STEPS):
        odds = np.exp(layer.apply(inputs))
        errors = odds / odds.sum(axis=1, keepdims=True) - truths
        slope = inputs.T @ errors + penalty * (layer.weight - prior.weight)
        layer = Layer(layer.weight - step * slope, layer.bias - step * errors.sum(axis=0))
    return layer


def _with_ones(inputs: Vector) -> Vector:
    return np.column_stack([inputs, np.ones(len(inputs))])
