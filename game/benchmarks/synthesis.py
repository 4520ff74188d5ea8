"""Speech-like sound whose onset, pauses and pitch are known: harmonics shaped into vowels, mora by mora."""

import numpy as np

from game.voice.clips import RATE, Signal

MORAE_A_SECOND = 8
FORMANTS = np.array([(800, 1300), (300, 2300), (350, 1400), (500, 1900), (500, 850)])
E_VOWEL = 3


def silence(seconds: float) -> Signal:
    return np.zeros(round(seconds * RATE))


def phrase(seconds: float, hertz: float, to_hertz: float | None = None) -> Signal:
    """Changing vowels with a dip between morae, gliding evenly in semitones."""
    morae = np.arange(round(seconds * RATE)) * MORAE_A_SECOND / RATE
    loudness = 0.25 + 0.75 * np.sin(np.pi * morae) ** 2
    pitch = np.geomspace(hertz, to_hertz or hertz, len(morae))
    return _voice(pitch, FORMANTS[morae.astype(int) * 2 % len(FORMANTS)]) * loudness


def drawl(seconds: float, hertz: float) -> Signal:
    """One held vowel: えーー."""
    pitch = np.full(round(seconds * RATE), float(hertz))
    return 0.7 * _voice(pitch, FORMANTS[np.full(len(pitch), E_VOWEL)])


def noise(seconds: float, *, slope: float = 0, seed: int = 0) -> Signal:
    """Of unit power. ``slope`` is 0 for hiss, 1 for pink noise and 2 for rumble."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    shaped = np.fft.irfft(spectrum / np.maximum(np.fft.rfftfreq(count, 1 / RATE), 50) ** (slope / 2), count)
    return shaped / float(shaped.std())


def recording(*parts: Signal, peak: float = 0.5, snr: float | None = None, slope: float = 0) -> Signal:
    """The parts in a row, over noise that is ``snr`` decibels under the speech."""
    samples = np.concatenate(parts)
    samples *= peak / abs(samples).max()
    if snr is not None:
        samples += noise(len(samples) / RATE, slope=slope) * samples[samples != 0].std() / 10 ** (snr / 20)
    return samples


def _voice(pitch: Signal, formants: Signal) -> Signal:
    phase, wave = 2 * np.pi * np.cumsum(pitch) / RATE, np.zeros(len(pitch))
    for number in range(1, int(3500 / pitch.max())):
        resonance = (1 / (1 + ((number * pitch[:, None] - formants) / 120) ** 2)).sum(axis=1)
        wave += (0.3 + resonance) / number * np.sin(number * phase)
    place = np.arange(len(wave))
    faded: Signal = wave * np.minimum(1, np.minimum(place, place[::-1]) / (0.01 * RATE))
    return faded
