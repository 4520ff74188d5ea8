"""The figures that describe the latest messages to the classifier."""

from collections.abc import Sequence

import numpy as np

from convdash.japanese.vectors import Vector
from eavesdrop.listener.embedded.cues import count_families
from eavesdrop.listener.embedded.exchanges import FADING, exchange_figures
from eavesdrop.listener.embedded.muddles import muddle_figures
from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.pleas import plea_figures
from eavesdrop.listener.embedded.turns import Turn

SPAN = 8
"""How many messages count. Older trouble has been left behind, or has been met already."""
_SINGLY = 4
_LATELY = 5
_WEIGHTS = FADING ** np.arange(SPAN, dtype=np.float32)


def window_figures(turns: Sequence[Turn]) -> Vector:
    turns = turns[-SPAN:]
    latest_first = turns[::-1]
    acts = np.zeros((SPAN, len(Act)), np.float32)
    acts[: len(turns)] = [turn.acts for turn in latest_first]
    # On a log scale a faint chill in each of several messages adds up, as it does for a reader.
    hints = np.log(acts[: min(len(turns), _LATELY)] + 0.01) / 4 + 1
    acts[:, Act.PLAIN] = 0
    cues = np.array([count_families(turn.line.cues) for turn in latest_first], np.float32)
    parts = [
        acts[:_SINGLY].ravel(),
        _WEIGHTS @ acts,
        acts.max(axis=0),
        np.sort(acts[:_SINGLY], axis=0)[-2],
        hints[:3].sum(axis=0) / len(hints[:3]),
        hints.sum(axis=0) / len(hints),
        _by_speaker(latest_first[:_LATELY]),
        _WEIGHTS[: len(cues)] @ cues / 2,
        cues[0] / 2,
        [*exchange_figures(turns), *plea_figures(turns), *muddle_figures(turns)],
    ]
    return np.concatenate(parts, dtype=np.float32)


def _by_speaker(turns: Sequence[Turn]) -> Vector:
    """Each act at its strongest in the person second most given to it: it takes two to quarrel."""
    people: dict[str, Vector] = {}
    for turn in turns:
        people[turn.author] = (
            np.maximum(people[turn.author], turn.acts) if turn.author in people else turn.acts
        )
    ranked: Vector = np.sort([np.zeros(len(Act), np.float32), *people.values()], axis=0)[-2, 1:]
    return ranked
