"""The trained network, run with numpy. ``game.judges.training.towers`` is its twin in PyTorch."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.judges.embedded.words import MAX_WORDS, UNKNOWN, Vocabulary, Word

Vector = NDArray[np.floating[Any]]
Weights = Mapping[str, NDArray[Any]]

BLOCKS = 2
EARLIER_LINES = 2
SPACES = 2
"""The first tells a reply from those of any chat; the second, from those that are on the same topic."""
SHARPNESS = 16.0
"""Turns the cosine between a context and a reply into a log-likelihood ratio."""
_SHORTEST_SENTENCE = 3
_FEW_ROWS = 5
"""These are multiplied one by one, which takes less time than BLAS does to repack the weights."""


class News(NamedTuple):
    """How likely a line is to bring each kind of news."""

    neutral: float
    bad: float
    good: float


def _sigmoid(values: Vector) -> Vector:
    squashed: Vector = 0.5 + 0.5 * np.tanh(0.5 * values)
    return squashed


def _unit(values: Vector) -> Vector:
    scaled: Vector = values / np.sqrt(np.vecdot(values, values) + 1e-6)[..., None]
    return scaled


def _standardise(values: Vector) -> Vector:
    return _unit(values) * float(values.shape[-1] ** 0.5)


def _gate(values: Vector) -> Vector:
    half = values.shape[-1] // 2
    return values[..., :half] * _sigmoid(values[..., half:])


class Network:
    """Gated convolutions sum up a line; two towers then place contexts and replies side by side."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {
            name: array.astype(np.float32) if array.dtype == np.float16 else array
            for name, array in weights.items()
        }
        self.vocabulary = Vocabulary(weights["forms"].tobytes().decode().split("\n"))

    def summarise(self, words: Sequence[Word]) -> Vector:
        """A row for the whole line and, if it has several sentences, rows for its first and its last."""
        numbers, roles, places = self.vocabulary.encode(words).T
        learned = np.where(numbers < len(self.weights["learned"]), numbers, UNKNOWN)
        states = (
            self.layer("meaning", self.meanings(numbers))
            + self.weights["learned"][learned]
            + self.weights["roles"][roles]
            + self.weights["places"][places]
        )
        for block in range(BLOCKS):
            padded = np.zeros((len(states) + 2, states.shape[1]), np.float32)
            padded[1:-1] = _standardise(states)
            windows = np.concatenate([padded[:-2], padded[1:-1], padded[2:]], axis=1)
            states = states + _gate(self.layer(f"block{block}", windows))
        gated = _gate(self.layer("pool", _standardise(states)))
        stops = [n for n, word in enumerate(words[-MAX_WORDS:], 1) if word.form in ("。", "?")]
        breaks = [stop for stop in stops if _SHORTEST_SENTENCE <= stop <= len(gated) - _SHORTEST_SENTENCE]
        parts = [gated, gated[: breaks[0]], gated[breaks[-1] :]] if breaks else [gated]
        return _standardise(np.array([part.sum(axis=0) for part in parts]))

    def meanings(self, numbers: NDArray[np.int64]) -> Vector:
        """The words' pretrained vectors at unit length, or zeros for a word that has none."""
        return _unit(self.weights["meanings"][numbers].astype(np.float32))

    def place_contexts(self, lines: Vector, earlier: Sequence[Vector] = ()) -> Vector:
        """Place each row of ``lines`` in each space. ``earlier`` sums up the lines before, latest first."""
        history = [np.broadcast_to(summary, lines.shape) for summary in earlier]
        return self._tower("context", np.concatenate([lines, *history], axis=1))

    def place_replies(self, replies: Vector) -> Vector:
        return self._tower("reply", replies)

    def news(self, line: Vector) -> News:
        odds = np.exp(self.layer("news", line))
        return News(*(odds / odds.sum()).tolist())

    def garble(self, reply: Vector) -> float:
        """The log-odds that the words are a jumble and not something a person would say."""
        return float(self.layer("garble", reply)[0])

    def layer(self, name: str, inputs: Vector) -> Vector:
        """Inputs that stop short, as where there is no history, are taken to go on with zeros."""
        weight = self.weights[f"{name}.weight"][: inputs.shape[-1]]
        is_few = inputs.ndim > 1 and len(inputs) <= _FEW_ROWS
        products = (inputs[..., None, :] @ weight)[..., 0, :] if is_few else inputs @ weight
        outputs: Vector = products + self.weights[f"{name}.bias"]
        return outputs

    def _tower(self, name: str, inputs: Vector) -> Vector:
        hidden = np.maximum(self.layer(f"{name}.hidden", inputs), 0)
        places = self.layer(f"{name}.out", hidden) + self.layer(f"{name}.skip", inputs)
        return _unit(places.reshape(len(inputs), SPACES, -1)).swapaxes(0, 1)
