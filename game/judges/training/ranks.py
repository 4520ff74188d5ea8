"""The two rank statistics that the evaluation reports."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    """Rank correlation, or 0 where either side is constant and so orders nothing."""
    if len(set(first)) < 2 or len(set(second)) < 2:
        return 0.0
    return float(np.corrcoef(_ranks(first), _ranks(second))[0, 1])


def area_under_curve(positives: Sequence[float], negatives: Sequence[float]) -> float:
    """How often a positive scores above a negative, with a tie counting as half."""
    count = len(positives)
    wins = _ranks([*positives, *negatives])[:count].sum() - count * (count + 1) / 2
    return float(wins / (count * len(negatives)))


def _ranks(values: Sequence[float]) -> NDArray[np.float64]:
    """From 1, with tied values sharing the mean of their ranks."""
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    ranks: NDArray[np.float64] = (sizes.cumsum() - (sizes - 1) / 2)[groups]
    return ranks
