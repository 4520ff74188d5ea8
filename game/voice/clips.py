"""The one form in which audio is taken, and the reasons for which a clip is of no use."""

import io
import wave
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
SAMPLE_BYTES = 2
MAX_SECONDS = 30
MAX_BYTES = MAX_SECONDS * RATE * SAMPLE_BYTES + 64 * 1024
"""With room for whatever a recorder puts in the header."""
FULL_SCALE = 2**15

Signal = NDArray[np.float64]


class Fault(StrEnum):
    MALFORMED = "malformed"
    TOO_LONG = "too_long"
    SILENCE = "silence"
    NOISE = "noise"
    NO_WORDS = "no_words"
    NO_TRANSCRIBER = "no_transcriber"
    TRANSCRIBER_FAILED = "transcriber_failed"
    INTERRUPTED = "interrupted"


class UnusableClipError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def read_wav(data: bytes) -> Signal:
    """The samples, from -1 to 1, of a WAV that holds 16-bit mono PCM at 16 kHz."""
    try:
        with wave.open(io.BytesIO(data)) as clip:
            form = (clip.getframerate(), clip.getnchannels(), clip.getsampwidth())
            # A recorder that writes to a pipe cannot know the length, so the header's is not relied on.
            pcm = clip.readframes(len(data))
    except (wave.Error, EOFError, RuntimeError):  # The last is how wave reports a chunk that overruns.
        raise UnusableClipError(Fault.MALFORMED) from None
    if form != (RATE, 1, SAMPLE_BYTES) or len(pcm) % SAMPLE_BYTES:
        raise UnusableClipError(Fault.MALFORMED)
    if len(pcm) > MAX_SECONDS * RATE * SAMPLE_BYTES:
        raise UnusableClipError(Fault.TOO_LONG)
    return np.frombuffer(pcm, np.int16).astype(np.float64) / FULL_SCALE


def write_wav(samples: Signal) -> bytes:
    pcm = np.clip(np.round(samples * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1).astype(np.int16)
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as clip:
        clip.setparams((1, SAMPLE_BYTES, RATE, len(pcm), "NONE", ""))
        clip.writeframes(pcm.tobytes())
    return buffer.getvalue()
