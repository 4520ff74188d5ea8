"""How well a reply fits its context: the learned half of the judge."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.judges.embedded.network import SHARPNESS, Network, Vector
from game.judges.embedded.words import CONTENT_ROLES, Word, plain_words, read_tokens

_RELATED = 0.35
"""The cosine from which two words' meanings count as related."""


class Trace(NamedTuple):
    """The little that is needed of a line once it is history."""

    summary: Vector
    forms: tuple[str, ...]
    """Of its content words."""
    numbers: NDArray[np.int64]


class Gist:
    """One line, as the network sees it."""

    def __init__(self, network: Network, words: Sequence[Word]) -> None:
        self._network = network
        self.words = words
        self.summaries = network.summarise(words)
        self.summary: Vector = self.summaries[0]
        self.content = [word for word in words if word.role in CONTENT_ROLES]
        numbers = np.array([network.vocabulary.number(word) for word in self.content], np.int64)
        self.rarities: list[float] = network.weights["rarity"][numbers].tolist()
        self.meanings = network.meanings(numbers)
        self.trace = Trace(self.summary.copy(), tuple(word.form for word in self.content), numbers)

    @cached_property
    def as_context(self) -> Vector:
        """In each space, the place of the whole line and then, if it has several, of its last sentence."""
        return self._network.place_contexts(self.summaries[::2])

    @cached_property
    def as_reply(self) -> Vector:
        return self._network.place_replies(self.summaries)

    def closeness_to(self, other: "Gist", earlier: Sequence[Trace] = ()) -> list[float]:
        """For each content word, 1 if the others use it, or else its cosine with their nearest word."""
        forms, meanings = set(other.trace.forms).union(*(it.forms for it in earlier)), other.meanings
        if earlier:
            numbers = np.concatenate([it.numbers for it in earlier])
            meanings = np.concatenate([meanings, self._network.meanings(numbers)])
        cosines = self.meanings @ meanings.T
        nearest = zip(self.content, cosines.max(axis=1, initial=0).tolist(), strict=True)
        return [1 if word.form in forms else min(cosine, 0.9) for word, cosine in nearest]


class Fit(NamedTuple):
    belonging: float
    """The log-odds that the reply was written to this line and not another: near 0 if it suits any."""
    naturalness: float
    """About the share of human raters who would find the reply fine. It may stray outside 0 to 1."""
    breadth: float
    """How well the reply suits lines in general: about 4 for a particular one, over 5 for a platitude."""
    figures: Vector
    """What the first two were read from."""


@lru_cache(maxsize=128)
def read_gist(network: Network, text: str) -> Gist:
    """Cached, since a line comes back with every keystroke's hint."""
    return Gist(network, plain_words(read_tokens(text)))


@lru_cache(maxsize=4096)
def read_trace(network: Network, text: str) -> Trace:
    """Cached for long enough that each of a thousand players' next turns finds the last one's here."""
    return read_gist(network, text).trace


def measure_fit(network: Network, reply: Gist, line: Gist, earlier: Sequence[Trace]) -> Fit:
    figures = describe_fit(network, reply, line, earlier)
    belonging = network.layer("belonging", figures)
    naturalness = network.layer("naturalness", widen(figures, belonging, reply.summary))
    breadth = _soft_mean(network.weights["other_lines"][0] @ reply.as_reply[0, 0] * SHARPNESS)
    return Fit(belonging.item(), naturalness.item(), breadth, figures)


def widen(figures: Vector, belonging: Vector, summary: Vector) -> Vector:
    """What naturalness is read from. A figure may count differently in a reply that does not belong."""
    side = np.tanh(belonging / 2)
    return np.concatenate([figures, side, figures * side, summary], axis=-1)


def describe_fit(network: Network, reply: Gist, line: Gist, earlier: Sequence[Trace]) -> Vector:
    """The figures that ``measure_fit`` weighs. ``earlier`` is the lines before ``line``, latest first."""
    figures = [
        *_compare_places(network, reply, line, earlier),
        *_compare_words(reply, line),
        *_compare_words(line, reply),
        *_compare_words(reply, line, earlier),
        math.log1p(len(reply.words)),
        math.log1p(len(line.words)),
        network.garble(reply.summary),
        _asks(reply),
        _asks(line),
        bool(earlier),
    ]
    return np.array(figures, np.float32)


def _compare_places(network: Network, reply: Gist, line: Gist, earlier: Sequence[Trace]) -> Iterator[float]:
    history = [trace.summary for trace in earlier]
    after_history = network.place_contexts(line.summaries[:1], history) if history else line.as_context
    for space, places in enumerate(SHARPNESS * reply.as_reply):
        scores = line.as_context[space] @ places.T
        yield scores[0, 0]
        yield places[0] @ after_history[space, 0]
        yield scores[-1, 0]
        yield from (scores[0, 1:] if len(places) > 1 else scores[0, [0, 0]])
        # A reply that suits every line scores as well against a sample of other lines as against this one.
        elsewhere = network.weights["other_lines"][space] @ places[0]
        yield _soft_mean(elsewhere)
        yield elsewhere.sum() / len(elsewhere)
        yield math.log(0.002 + np.count_nonzero(elsewhere > scores[0, 0]) / len(elsewhere))


def _soft_mean(scores: Vector) -> float:
    return math.log(np.exp(scores).sum() / len(scores))


def _compare_words(gist: Gist, other: Gist, earlier: Sequence[Trace] = ()) -> list[float]:
    words = list(zip(gist.rarities, gist.closeness_to(other, earlier), strict=True))
    return [
        math.log1p(sum(rarity for rarity, closeness in words if closeness == 1)),
        max((rarity * closeness**2 for rarity, closeness in words if closeness < 1), default=0),
        sum(rarity * closeness for rarity, closeness in words) / (1 + sum(gist.rarities)),
        math.log1p(sum(rarity for rarity, closeness in words if closeness < _RELATED)),
    ]


def _asks(gist: Gist) -> bool:
    return any(word.form == "?" for word in gist.words)
