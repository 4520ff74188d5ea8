"""Fitting the models with scikit-learn, and handing them over as plain arrays."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from convdash.japanese.vectors import Vector
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.network import Act, Scene, Weights, line_figures, term_weight

_FEWEST_USES = 3
_TERM_SCALE = 2.0
"""Lets the terms' weights grow further than the penalty would allow the other figures'."""
_ACT_FREEDOM = 1.5
_POINT_FREEDOM = 1.0
_NETWORKS, _WIDTH, _EPOCHS, _PENALTY = 5, 32, 14, 0.1


class ActExample(NamedTuple):
    line: Line
    act: Act
    weight: float


class SceneExample(NamedTuple):
    figures: Vector
    scene: Scene
    weight: float


class PointExample(NamedTuple):
    figures: Vector
    is_point: bool


def fit_acts(examples: Sequence[ActExample]) -> Weights:
    lines, acts, weights = zip(*examples, strict=True)
    uses = Counter(term for line in lines for term in line.terms)
    vocabulary = DictVectorizer(dtype=np.float32)
    terms = vocabulary.fit_transform(
        {term: term_weight(line) * _TERM_SCALE for term in sorted(line.terms) if uses[term] >= _FEWEST_USES}
        for line in lines
    )
    inputs = sparse.hstack(
        [terms, sparse.csr_matrix(np.array([line_figures(line) for line in lines]))], "csr"
    )
    model = _fit(LogisticRegression(C=_ACT_FREEDOM, max_iter=80), inputs, acts, weights)
    return {
        "terms": np.frombuffer("\n".join(vocabulary.feature_names_).encode(), np.uint8),
        "acts.terms": (model.coef_.T[: terms.shape[1]] * _TERM_SCALE).astype(np.float16),
        "acts.figures": model.coef_.T[terms.shape[1] :].astype(np.float32),
        "acts.bias": model.intercept_.astype(np.float32),
    }


def fit_scenes(examples: Sequence[SceneExample], *, seed: int) -> Weights:
    figures, scenes, weights = map(np.array, zip(*examples, strict=True))
    blanks = [
        MLPClassifier(
            (_WIDTH,),
            alpha=_PENALTY,
            batch_size=256,
            learning_rate_init=0.003,
            max_iter=_EPOCHS,
            random_state=n,
        )
        for n in np.random.SeedSequence(seed).generate_state(_NETWORKS)
    ]
    networks = [_fit(blank, figures, scenes, weights) for blank in blanks]
    arrays = {
        "hidden": [network.coefs_[0] for network in networks],
        "hidden_bias": [network.intercepts_[0] for network in networks],
        "out": [network.coefs_[1] for network in networks],
        "out_bias": [network.intercepts_[1] for network in networks],
    }
    return {f"scenes.{name}": np.array(array, np.float32) for name, array in arrays.items()}


def fit_points(examples: Sequence[PointExample]) -> Weights:
    figures, labels = map(np.array, zip(*examples, strict=True))
    model = _fit(LogisticRegression(C=_POINT_FREEDOM, max_iter=200), figures, labels, np.ones(len(labels)))
    return {
        "points.figures": model.coef_[0].astype(np.float32),
        "points.bias": model.intercept_.astype(np.float32),
    }


def _fit(model: Any, inputs: Any, labels: Any, weights: Any) -> Any:
    # Stopping early is meant: it is part of what keeps the models from learning the scenarios by heart.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return model.fit(inputs, np.array(labels), sample_weight=np.array(weights, np.float32))
