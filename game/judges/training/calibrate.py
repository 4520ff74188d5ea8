"""Fitting the three small layers that sit on the pretrained network.

They are linear on purpose. With 1,500 rated turns, a hidden layer learned the turns by heart.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from game.judges.embedded.fit import describe_fit, read_gist, widen
from game.judges.embedded.network import EARLIER_LINES, Network, News, Vector, Weights
from game.judges.training.corpora import Chat, RatedExchange
from game.judges.training.regression import Layer, fit_logistic, fit_ridge, fit_softmax
from game.judges.verdict import Exchange

_OTHER_LINES = 512
_FORGOTTEN_HISTORIES = 0.4
_REAL_RATING, _SWAPPED_RATING = 0.85, 0.1
_UNRATED_WEIGHT = 0.2
"""How much real and swapped replies count towards naturalness, beside the rated ones.

The rated replies are all a chatbot's. On those alone, being short and saying little would be the whole art.
"""
_FIGURE_PENALTY, _SUMMARY_PENALTY = 50, 1800
_NEWS_PENALTY = 100
_TRUST_IN_PRETRAINED_NEWS = 0.35


def calibrate(
    weights: Weights, chats: Sequence[Chat], rated: Sequence[RatedExchange], dice: random.Random
) -> Weights:
    """Complete pretrained weights. ``chats`` must be new to them, or the result would be overconfident."""
    network = Network(weights)
    real = [
        replace(exchange, history=()) if dice.random() < _FORGOTTEN_HISTORIES else exchange
        for chat in chats
        for exchange in chat.exchanges()
    ]
    swapped = [replace(exchange, reply=dice.choice(real).reply) for exchange in real]
    sample = dice.choices(real, k=_OTHER_LINES)
    other_lines = np.stack([read_gist(network, e.line).as_context[:, 0] for e in sample], axis=1)
    network.weights["other_lines"] = other_lines

    belonging, naturalness = _fit_scores(network, real, swapped, rated)
    return {
        **weights,
        "other_lines": other_lines,
        **belonging.as_weights("belonging"),
        **naturalness.as_weights("naturalness"),
        **_fit_news(network).as_weights("news"),
    }


def _fit_scores(
    network: Network, real: Sequence[Exchange], swapped: Sequence[Exchange], rated: Sequence[RatedExchange]
) -> tuple[Layer, Layer]:
    described = [_describe(network, e) for e in (*real, *swapped, *(turn.exchange for turn in rated))]
    figures, summaries = (np.array(column, np.float64) for column in zip(*described, strict=True))
    is_real = np.repeat([1.0, 0.0], [len(real), len(swapped)])
    belonging = fit_logistic(figures[: len(is_real)], is_real)

    inputs = widen(figures, belonging.apply(figures), summaries)
    ratings = [*np.where(is_real, _REAL_RATING, _SWAPPED_RATING), *(turn.rating for turn in rated)]
    importance = np.repeat([_UNRATED_WEIGHT * len(rated) / len(is_real), 1], [len(is_real), len(rated)])
    # In units of each figure's spread, so that the penalty does not depend on a figure's scale.
    penalties = _FIGURE_PENALTY * np.concatenate([figures.var(axis=0), [0.25], figures.var(axis=0)])
    penalties = np.concatenate([penalties, np.full(summaries.shape[1], _SUMMARY_PENALTY)])
    return belonging, fit_ridge(inputs, np.array(ratings), importance=importance, penalties=penalties)


def _describe(network: Network, exchange: Exchange) -> tuple[Vector, Vector]:
    texts = (exchange.reply, exchange.line, *exchange.history[::-1][:EARLIER_LINES])
    reply, line, *earlier = (read_gist(network, text) for text in texts)
    return describe_fit(network, reply, line, [gist.trace for gist in earlier]), reply.summary


def _fit_news(network: Network) -> Layer:
    """Correct the layer that pretraining fitted to many noisy labels with a few clean ones."""
    listed = yaml.safe_load(Path(__file__).with_name("news.yaml").read_text(encoding="utf-8"))
    labelled = {line: kind for kind, name in enumerate(News._fields) for line in listed[name].split()}
    summaries = np.array([read_gist(network, line).summary for line in labelled])
    prior = Layer(*(_TRUST_IN_PRETRAINED_NEWS * network.weights[f"news.{part}"] for part in Layer._fields))
    return fit_softmax(summaries, np.array(list(labelled.values())), prior=prior, penalty=_NEWS_PENALTY)
