"""Analysing a spoken reply: how long a clip takes, and how far its measures are from the known values."""

import itertools
import time
from argparse import ArgumentParser
from typing import Any

import numpy as np

from convdash.benchmarking import between, percentile_ms
from game.benchmarks.synthesis import phrase, recording, silence
from game.voice.clips import read_wav, write_wav
from game.voice.delivery import Delivery, measure_delivery
from game.voice.sound import analyse_sound
from game.voice.words import read_words

TRANSCRIPT = "それは大変だったね。私もえーと、電車で寝過ごして終点まで行ったんだ。どうやって帰ったの？"
VOICES = (75, 120, 220, 400)
ROOMS: tuple[dict[str, float], ...] = ({}, {"snr": 15}, {"snr": 15, "slope": 1}, {"peak": 0.004, "snr": 25})
GLIDE = 1.3
PHRASES = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--clip-seconds", type=between(6, 29), default=10)
    parser.add_argument("--clips", type=between(1, 500), default=48)


def run(*, clip_seconds: int, clips: int, **options: Any) -> dict[str, Any]:
    read_words(TRANSCRIPT)  # A server has its dictionary loaded before any turn.
    dice, cases = np.random.default_rng(0), itertools.cycle(itertools.product(VOICES, ROOMS))
    times, processor_times, errors = [], [], []
    for hertz, room in itertools.islice(cases, clips):
        onset, pauses = dice.uniform(0.3, 1.5), dice.uniform(0.25, 1, PHRASES - 1).tolist()
        speech = phrase((clip_seconds - onset - sum(pauses) - 0.5) / PHRASES, hertz, hertz * GLIDE)
        parts = [part for gap in (*pauses, 0.5) for part in (speech, silence(gap))]
        wav = write_wav(recording(silence(onset), *parts, **room))
        began, used = time.perf_counter(), time.thread_time()
        delivery = measure_delivery(analyse_sound(read_wav(wav)), read_words(TRANSCRIPT))
        times.append(time.perf_counter() - began)
        processor_times.append(time.thread_time() - used)
        errors.append(_errors(delivery, onset, pauses, hertz))
    onset_error, pause_error, pitch_error, miscounted = np.array(errors).T
    return {
        "clips": clips,
        "clip_seconds": clip_seconds,
        "p50_ms": percentile_ms(times, 50),
        "p95_ms": percentile_ms(times, 95),
        "processor_p95_ms": percentile_ms(processor_times, 95),
        "worst_onset_error_ms": round(1000 * onset_error.max()),
        "worst_pause_error_ms": round(1000 * pause_error.max()),
        "clips_with_pauses_miscounted": int(miscounted.sum()),
        "worst_pitch_error_percent": round(float(100 * pitch_error.max()), 1),
    }


def _errors(delivery: Delivery, onset: float, pauses: list[float], hertz: float) -> tuple[float, ...]:
    pitch = delivery.pitch
    found = np.array([pitch.low, pitch.median, pitch.high] if pitch else [0, 0, 0])
    return (
        abs(delivery.onset - onset),
        max((abs(a.seconds - b) for a, b in zip(delivery.pauses, pauses, strict=False)), default=0),
        abs(found / (hertz * GLIDE ** np.array([0.05, 0.5, 0.95])) - 1).max(),
        len(delivery.pauses) != len(pauses),
    )
