"""Soft logic. The judge deals in degrees from 0 to 1, so that no one character decides a score."""

import math
from collections.abc import Iterable


def ramp(value: float, zero: float, one: float) -> float:
    """0 at ``zero`` and 1 at ``one``, straight between them and level beyond. It may run downhill."""
    return min(1.0, max(0.0, (value - zero) / (one - zero)))


def either(degrees: Iterable[float]) -> float:
    """Add up reasons with diminishing returns: each closes its share of the gap that is left."""
    return 1 - math.prod(1 - degree for degree in degrees)


def blend(low: float, high: float, degree: float) -> float:
    return low + (high - low) * degree


def sharpen(degree: float) -> float:
    """Push a degree away from one half, so that a faint suspicion counts for almost nothing."""
    return degree * degree * (3 - 2 * degree)
