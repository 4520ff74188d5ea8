"""The fundamental frequency of each frame, by the YIN method."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.voice.clips import Signal
from game.voice.frames import band, lasting, windows

LOWEST, HIGHEST = 60, 600
RATE = 8000
"""The harmonics that carry pitch lie under 1.5 kHz, so half of the samples will do."""
WIDTH = 200
FFT_SIZE = 512
MAX_APERIODICITY = 0.3
DIP_MARGIN = 0.12
MIN_VOICED_FRAMES = 4


def track_pitch(samples: Signal) -> Signal:
    """Hertz for each frame, and NaN where there is no voice."""
    longest, shortest = RATE // LOWEST + 2, RATE // HIGHEST
    frames = windows(band(samples, LOWEST, 1500, rate=RATE), WIDTH + longest, rate=RATE)
    difference = _difference(frames, longest)
    mean_so_far = np.cumsum(difference, axis=1) / np.maximum(np.arange(longest + 1), 1)
    aperiodicity = (difference + 1e-12) / (mean_so_far + 1e-12)

    before, here, after = (aperiodicity[:, shortest + step : longest + step] for step in (-1, 0, 1))
    dips = np.where((here < before) & (here <= after), here, np.inf)
    deepest = dips.min(axis=1, keepdims=True)
    # Every multiple of the period dips too, so the first that is nearly the deepest is the period.
    lag = (dips <= deepest + DIP_MARGIN).argmax(axis=1) + shortest

    left, centre, right = (difference[np.arange(len(lag)), lag + step] for step in (-1, 0, 1))
    between = np.clip((left - right) / (2 * np.maximum(left - 2 * centre + right, 1e-12)), -1, 1)
    voiced = lasting(deepest[:, 0] < MAX_APERIODICITY, MIN_VOICED_FRAMES)
    return np.where(voiced, RATE / (lag + between), np.nan)


def without_slips(pitch: Signal) -> Signal:
    """Smooth a track by its running median, and drop what is an octave from the speaker's own voice."""
    voiced = ~np.isnan(pitch)
    smooth = np.median(sliding_window_view(np.pad(pitch[voiced], 2, mode="edge"), 5), axis=1)
    cleaned = np.full_like(pitch, np.nan)
    cleaned[voiced] = np.where(
        abs(semitones(smooth / np.quantile(smooth, 0.5, method="lower"))) < 11, smooth, np.nan
    )
    return cleaned


def semitones(ratio: Signal) -> Signal:
    return 12 * np.log2(ratio)


def _difference(frames: Signal, longest: int) -> Signal:
    """The squared distance between each frame's head and the same frame at every lag."""
    spectrum = np.fft.rfft(frames, FFT_SIZE) * np.fft.rfft(frames[:, :WIDTH], FFT_SIZE).conj()
    correlation = np.fft.irfft(spectrum, FFT_SIZE)[:, : longest + 1]
    running = np.pad(np.cumsum(frames**2, axis=1), ((0, 0), (1, 0)))
    energy = running[:, WIDTH:] - running[:, : longest + 1]
    difference: Signal = np.maximum(energy[:, :1] + energy - 2 * correlation, 0)
    return difference
