"""Where in a clip someone speaks, and at what pitch."""

from dataclasses import dataclass

import numpy as np

from game.voice.clips import RATE, Fault, Signal, UnusableClipError
from game.voice.frames import FRAMES_A_SECOND, Mask, band_powers, decibels, lasting, runs, smoothed
from game.voice.pitch import track_pitch, without_slips

MIN_PAUSE_FRAMES = 18
"""A pause is 0.2 s or more, which is longer than a っ. The window blurs each of its ends by a frame."""
MIN_VOICE_FRAMES = 6
CONSONANT_FRAMES = 25
"""How far a sound without pitch, such as the し of した, may lie from the voice that it belongs to."""
WARM_UP_FRAMES = 50
NOTHING_DB = -105
QUIET_DB = -50
ABOVE_ROOM_DB = 5
SOFT_SYLLABLE_DB = 10
FAINTEST_TONE_DB = 27
FAINTEST_HISS_DB = 38
BAND_EDGES = (150, 650, 1100, 1700, 3000, 8000)
HELD_FRAMES = 22
HELD_DB = 4.5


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
    bands, pitch = band_powers(samples, BAND_EDGES), track_pitch(samples)
    speech, voiced = _find_speech(bands, periodic=~np.isnan(pitch))
    spans = _join(speech, voiced)
    if not spans:
        is_quiet = np.percentile(decibels(bands.sum(axis=1)), 95) < QUIET_DB
        raise UnusableClipError(Fault.SILENCE if is_quiet else Fault.NOISE)

    stretches, spoken = [], np.full_like(pitch, np.nan)
    for start, end in spans:
        spoken[start:end] = np.where(voiced[start:end], pitch[start:end], np.nan)
        held = _held_frames(bands[start:end])
        stretches.append(Stretch(*(frames / FRAMES_A_SECOND for frames in (start, end - 1, held))))
    return Sound(len(samples) / RATE, tuple(stretches), without_slips(spoken))


def _find_speech(bands: Signal, *, periodic: Mask) -> tuple[Mask, Mask]:
    """The frames of speech, and those of them with a voice. Hiss is heard apart: a room would drown it."""
    tone, hiss = smoothed(bands[:, :-1].sum(axis=1)), bands[:, -1]
    level, audible = decibels(tone), _above_the_room(tone)
    if not (voiced := audible & periodic).any():
        return voiced, voiced
    voice = np.percentile(level[voiced], 95)
    # Where speech fills the clip, its softer syllables were taken for the room.
    audible |= periodic & (level > voice - SOFT_SYLLABLE_DB)
    audible &= decibels(bands.sum(axis=1)) > voice - FAINTEST_TONE_DB
    hissing = _above_the_room(hiss) & (decibels(hiss) > voice - FAINTEST_HISS_DB)
    return (audible | hissing) & _near(audible & periodic), audible & periodic


def _above_the_room(power: Signal) -> Mask:
    """The room is the quietest tenth of a second, but for the zeros that a microphone gives as it starts."""
    dead = int((decibels(power[1:]) > NOTHING_DB).argmax())
    live = power[dead + 4 :] if 0 < dead < min(WARM_UP_FRAMES, len(power) - 14) else power
    room = max(float(decibels(np.convolve(live, np.full(10, 0.1), "valid").min())), NOTHING_DB)
    return lasting(decibels(power) > room + ABOVE_ROOM_DB, 4)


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


def _held_frames(bands: Signal) -> int:
    """The frames in which loudness and the spectrum's shape hold for longer than any one syllable."""
    power = smoothed(bands)
    whole = power.sum(axis=1, keepdims=True)
    # Faint bands are mostly the room, whose flicker must not pass for movement.
    timbre = decibels(np.hstack([power / (whole + 1e-12) + 0.05, whole]))
    change = abs(timbre[4:] - timbre[:-4]).max(axis=1)
    return int(lasting(change < HELD_DB, HELD_FRAMES).sum())
