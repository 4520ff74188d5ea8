"""How a reply was spoken. None of it but the onset reaches a score."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

import numpy as np

from game.voice.clips import Fault, Signal, UnusableClipError
from game.voice.frames import FRAMES_A_SECOND
from game.voice.onset import count_hesitations
from game.voice.pitch import semitones
from game.voice.sound import Sound
from game.voice.words import Words, count_morae

LINE_POINTS = 240
MOVEMENT_FRAMES = 5

LONG_PAUSE = 1.0
MANY_FILLERS = 2
FAST_RATE, SLOW_RATE = 10, 5
FLAT_SEMITONES = 4
LONG_BREATH = 5
ENOUGH_MORAE = 8


class Tip(StrEnum):
    HESITATION = "hesitation"
    FILLERS = "fillers"
    LONG_PAUSE = "long_pause"
    FAST = "fast"
    FLAT = "flat"
    SLOW = "slow"
    BREATHLESS = "breathless"
    GOOD = "good"


@dataclass(frozen=True, slots=True)
class Pause:
    start: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Pitch:
    median: int
    low: int
    high: int
    range: float
    """Semitones from ``low`` to ``high``, the 5th and 95th percentiles."""
    movement: float
    """Semitones travelled, up or down, in a second of voice."""
    line: list[int]
    """Hertz at even steps through the reply, and 0 where there is no voice."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """Times are seconds from the onset, which is itself from the start of the clip."""

    transcript: str
    onset: float
    seconds: float
    hesitated: bool
    morae: int
    rate: float
    """Morae a second, pauses left out."""
    overall_rate: float
    pauses: list[Pause]
    pitch: Pitch | None
    fillers: list[str]
    tip: Tip


def measure_delivery(sound: Sound, words: Words) -> Delivery:
    if not words.text:
        raise UnusableClipError(Fault.NO_WORDS)
    skipped = count_hesitations(sound.stretches, words)
    stretches = sound.stretches[skipped:]
    onset, end = stretches[0].start, stretches[-1].end
    # Opening fillers count as morae only where their sound counts as time.
    morae = count_morae(words.text) + sum(map(count_morae, words.fillers[words.opening if skipped else 0 :]))
    rate = morae / sum(stretch.seconds for stretch in stretches)
    pauses = [Pause(round(a.end - onset, 2), round(b.start - a.end, 2)) for a, b in pairwise(stretches)]
    pitch = _describe_pitch(sound.pitch[round(onset * FRAMES_A_SECOND) : round(end * FRAMES_A_SECOND) + 1])
    is_long = morae >= ENOUGH_MORAE
    applies = {
        Tip.HESITATION: skipped,
        Tip.FILLERS: len(words.fillers) >= MANY_FILLERS,
        Tip.LONG_PAUSE: any(pause.seconds >= LONG_PAUSE for pause in pauses),
        Tip.FAST: is_long and rate > FAST_RATE,
        Tip.FLAT: pitch and pitch.range < FLAT_SEMITONES,
        Tip.SLOW: is_long and rate < SLOW_RATE,
        Tip.BREATHLESS: any(stretch.seconds > LONG_BREATH for stretch in stretches),
    }
    return Delivery(
        transcript=words.transcript,
        onset=onset,
        seconds=round(end - onset, 2),
        hesitated=bool(skipped),
        morae=morae,
        rate=round(rate, 1),
        overall_rate=round(morae / (end - onset), 1),
        pauses=pauses,
        pitch=pitch,
        fillers=list(words.fillers),
        tip=next((tip for tip, found in applies.items() if found), Tip.GOOD),
    )


def _describe_pitch(track: Signal) -> Pitch | None:
    if np.isnan(track).all():
        return None
    low, median, high = np.nanpercentile(track, [5, 50, 95])
    steps = abs(semitones(track[MOVEMENT_FRAMES:] / track[:-MOVEMENT_FRAMES]))
    movement = 0 if np.isnan(steps).all() else np.nanmean(steps) * FRAMES_A_SECOND / MOVEMENT_FRAMES
    picked = np.linspace(0, len(track) - 1, min(LINE_POINTS, len(track) // 2)).round().astype(int)
    return Pitch(
        median=round(median),
        low=round(low),
        high=round(high),
        range=round(float(semitones(high / low)), 1),
        movement=round(float(movement), 1),
        line=np.nan_to_num(track[picked]).round().astype(int).tolist(),
    )
