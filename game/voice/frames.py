"""Looking at a signal a hundred times a second."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.voice.clips import RATE, Signal

FRAMES_A_SECOND = 100

Mask = NDArray[np.bool_]


def band(samples: Signal, low: float, high: float, *, rate: int = RATE) -> Signal:
    """What lies between two frequencies, resampled to ``rate``. Nothing is shifted in time."""
    # Padded, so that the end of the clip does not ring into its start.
    size = (len(samples) // 8192 + 2) * 8192
    kept = size * rate // RATE
    spectrum = np.fft.rfft(samples - samples.mean(), size)[: kept // 2 + 1]
    hertz = np.arange(len(spectrum)) * RATE / size
    gain = np.interp(hertz, [low * 0.6, low, high, high * 1.3], [0, 1, 1, 0])
    return np.fft.irfft(spectrum * gain, kept)[: len(samples) * rate // RATE] * (rate / RATE)


def windows(signal: Signal, width: int, *, rate: int = RATE) -> Signal:
    """One row for each frame, centred on the frame's time."""
    hop = rate // FRAMES_A_SECOND
    padded = np.pad(signal, (width // 2, width))
    return sliding_window_view(padded, width)[::hop][: len(signal) // hop]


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
