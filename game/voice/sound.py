"""Where in a clip someone speaks, and at what pitch."""

from dataclasses import dataclass

import numpy as np

from game.voice.clips import RATE, Fault, Signal, UnusableClipError
from game.voice.frames import FRAMES_A_SECOND, Mask, band, decibels, lasting, runs, windows
from game.voice.pitch import track_pitch, without_slips

MIN_PAUSE_FRAMES = 18
"""A pause is 0.2 s or more, which is longer than a っ. The window blurs each of its ends by a frame."""
MIN_VOICE_FRAMES = 6
CONSONANT_FRAMES = 25
"""How far a sound without pitch, such as the し of した, may lie from the voice that it belongs to."""
WARM_UP_FRAMES = 50
QUIET_DB = -50
ABOVE_ROOM_DB = 5
SOFT_SYLLABLE_DB = 10
BELOW_VOICE_DB = 35
TIMBRE_EDGES = (100, 400, 700, 1100, 1600, 2300, 3400)
TIMBRE_WIDTH = 512
HELD_FRAMES = 22
HELD_DB = 3


@dataclass(frozen=True, slots=True)
class Stretch:
    """Speech between two pauses, in seconds from the start of the clip."""

    start: float
    end: float
    held: float
    """How much of it is one sound drawn out, as in えーーー."""

    @property
    def seconds(self) -> float:
        return self.end - self.start


@dataclass(frozen=True, slots=True)
class Sound:
    seconds: float
    stretches: tuple[Stretch, ...]
    pitch: Signal


def analyse_sound(samples: Signal) -> Sound:
    """Raises ``UnusableClipError`` for a clip that holds no voice."""
    if len(samples) < RATE * 2 * MIN_VOICE_FRAMES / FRAMES_A_SECOND:
        raise UnusableClipError(Fault.SILENCE)
    rows = windows(band(samples, 120, 6000), 2 * RATE // FRAMES_A_SECOND)
    power = np.einsum("ij,ij->i", rows, rows) / rows.shape[1]
    level, pitch = decibels(power), track_pitch(samples)
    audible = lasting(level > _room_level(samples, power) + ABOVE_ROOM_DB, 3)
    voiced = audible & ~np.isnan(pitch)
    if voiced.any():
        voice = np.percentile(level[voiced], 95)
        # Where speech fills the clip, its softer syllables were taken for the room.
        audible |= ~np.isnan(pitch) & (level > voice - SOFT_SYLLABLE_DB)
        audible &= level > voice - BELOW_VOICE_DB
        voiced = audible & ~np.isnan(pitch)
    spans = _join(audible & _near(voiced), voiced)
    if not spans:
        raise UnusableClipError(Fault.SILENCE if np.percentile(level, 95) < QUIET_DB else Fault.NOISE)

    stretches, spoken = [], np.full_like(pitch, np.nan)
    for start, end in spans:
        spoken[start:end] = np.where(voiced[start:end], pitch[start:end], np.nan)
        held = _held_frames(samples[start * RATE // FRAMES_A_SECOND : end * RATE // FRAMES_A_SECOND])
        stretches.append(Stretch(*(frames / FRAMES_A_SECOND for frames in (start, end - 1, held))))
    return Sound(len(samples) / RATE, tuple(stretches), without_slips(spoken))


def _room_level(samples: Signal, power: Signal) -> float:
    """The quietest tenth of a second, but for the zeros that a microphone gives as it starts."""
    dead = int((samples != 0).argmax()) * FRAMES_A_SECOND // RATE
    live = power[dead + 1 :] if dead < min(WARM_UP_FRAMES, len(power) // 2) else power
    quietest = np.convolve(live, np.full(10, 0.1), "valid").min()
    # Under one step of a 16-bit sample there is only the filter's own ringing.
    return max(float(decibels(quietest)), -90)


def _near(voiced: Mask) -> Mask:
    return np.convolve(voiced, np.ones(2 * CONSONANT_FRAMES + 1))[CONSONANT_FRAMES:-CONSONANT_FRAMES] > 0


def _join(speech: Mask, voiced: Mask) -> list[tuple[int, int]]:
    """Bridge the gaps too short to be pauses. What then has no voice in it is a click or a breath."""
    spans: list[tuple[int, int]] = []
    for start, end in runs(speech):
        if spans and start - spans[-1][1] < MIN_PAUSE_FRAMES:
            start = spans.pop()[0]
        spans.append((start, end))
    return [(start, end) for start, end in spans if voiced[start:end].sum() >= MIN_VOICE_FRAMES]


def _held_frames(samples: Signal) -> int:
    """The frames in which the spectrum stays as it is for longer than any one syllable."""
    power = abs(np.fft.rfft(windows(samples, TIMBRE_WIDTH) * np.hanning(TIMBRE_WIDTH))) ** 2
    bands = np.add.reduceat(power, [edge * TIMBRE_WIDTH // RATE for edge in TIMBRE_EDGES], axis=1)[:, :-1]
    # Faint bands are mostly the room, whose flicker must not pass for movement.
    timbre = decibels(bands + bands.max() / 100)
    change = abs(timbre[4:] - timbre[:-4]).max(axis=1)
    return int(lasting(change < HELD_DB, HELD_FRAMES).sum())
