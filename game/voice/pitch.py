"""The fundamental frequency of each frame, by the YIN method."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.voice.clips import RATE, Signal
from game.voice.frames import FRAMES_A_SECOND, in_batches, lasting, windows

LOWEST, HIGHEST = 60, 600
HALF_RATE = RATE // 2
"""The harmonics that carry pitch lie under 1.5 kHz, so half of the samples will do."""
LOW_PASS = np.sinc(np.arange(-12, 13) * 2 * 1500 / RATE) * np.hanning(25)
LONGEST, SHORTEST = HALF_RATE // LOWEST + 2, HALF_RATE // HIGHEST
WIDTH = 184
FFT_SIZE = 320
MAX_APERIODICITY = 0.3
DIP_MARGIN = 0.12
MIN_VOICED_FRAMES = 4


def track_pitch(samples: Signal) -> Signal:
    """Hertz for each frame, and NaN where there is no voice."""
    low = np.convolve(samples - samples.mean(), LOW_PASS, "same")[::2]
    pitch = in_batches(_pitch_of, windows(low, WIDTH + LONGEST, rate=HALF_RATE))
    pitch[~lasting(~np.isnan(pitch), MIN_VOICED_FRAMES)] = np.nan
    return pitch[: len(samples) * FRAMES_A_SECOND // RATE]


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


def _pitch_of(frames: Signal) -> Signal:
    difference = _difference(frames)
    mean_so_far = np.cumsum(difference, axis=1) / np.maximum(np.arange(LONGEST + 1), 1)
    aperiodicity = (difference + 1e-12) / (mean_so_far + 1e-12)

    before, here, after = (aperiodicity[:, SHORTEST + step : LONGEST + step] for step in (-1, 0, 1))
    dips = np.where((here < before) & (here <= after), here, np.inf)
    deepest = dips.min(axis=1, keepdims=True)
    # Every multiple of the period dips too, so the first that is nearly the deepest is the period.
    lag = (dips <= deepest + DIP_MARGIN).argmax(axis=1) + SHORTEST

    left, centre, right = (difference[np.arange(len(lag)), lag + step] for step in (-1, 0, 1))
    between = np.clip((left - right) / (2 * np.maximum(left - 2 * centre + right, 1e-12)), -1, 1)
    return np.where(deepest[:, 0] < MAX_APERIODICITY, HALF_RATE / (lag + between), np.nan)


def _difference(frames: Signal) -> Signal:
    """The squared distance between each frame's head and the same frame at every lag."""
    spectrum = np.fft.rfft(frames, FFT_SIZE) * np.fft.rfft(frames[:, :WIDTH], FFT_SIZE).conj()
    correlation = np.fft.irfft(spectrum, FFT_SIZE)[:, : LONGEST + 1]
    running = np.pad(np.cumsum(frames**2, axis=1), ((0, 0), (1, 0)))
    energy = running[:, WIDTH:] - running[:, : LONGEST + 1]
    difference: Signal = np.maximum(energy[:, :1] + energy - 2 * correlation, 0)
    return difference
