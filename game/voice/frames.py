"""Looking at a signal a hundred times a second."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.voice.clips import RATE, Signal

FRAMES_A_SECOND = 100
BATCH_FRAMES = 64

Mask = NDArray[np.bool_]


def windows(signal: Signal, width: int, *, rate: int = RATE) -> Signal:
    """One row for each frame, centred on the frame's time."""
    hop = rate // FRAMES_A_SECOND
    padded = np.pad(signal, (width // 2, width))
    return sliding_window_view(padded, width)[::hop][: len(signal) // hop]


def in_batches(measure: Callable[[Signal], Signal], rows: Signal) -> Signal:
    """A few frames at a time stay in the processor's cache, where a whole clip's would not."""
    return np.concatenate([measure(rows[n : n + BATCH_FRAMES]) for n in range(0, len(rows), BATCH_FRAMES)])


def band_powers(samples: Signal, edges: tuple[int, ...]) -> Signal:
    """For each frame of 20 ms, the power between each two frequencies in a row."""
    width = 2 * RATE // FRAMES_A_SECOND
    taper, bins = np.hanning(width), [edge * width // RATE for edge in edges]

    def measure(rows: Signal) -> Signal:
        spectrum = np.fft.rfft(rows * taper)
        return np.add.reduceat(spectrum.real**2 + spectrum.imag**2, bins, axis=1)[:, :-1]

    scale = 2 / (width * float((taper**2).sum()))
    return in_batches(measure, windows(samples - samples.mean(), width)) * scale


def smoothed(power: Signal) -> Signal:
    """Over three frames, which evens out the single pulses of a low voice."""
    padded = np.concatenate([power[:1], power, power[-1:]])
    mean: Signal = (padded[:-2] + power + padded[2:]) / 3
    return mean


def decibels(power: Signal) -> Signal:
    return 10 * np.log10(power + 1e-12)


def runs(mask: Mask) -> list[tuple[int, int]]:
    """The start and the exclusive end of each run of true frames."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def lasting(mask: Mask, frames: int) -> Mask:
    """Without the runs that are shorter than ``frames``."""
    kept = np.zeros_like(mask)
    for start, end in runs(mask):
        kept[start:end] = end - start >= frames
    return kept
