import io
import wave
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.benchmarks.synthesis import phrase, recording, silence
from game.voice.clips import UnusableClipError, read_wav, write_wav
from game.voice.sound import analyse_sound

SAMPLES = recording(phrase(0.25, 200))
CLIP = write_wav(SAMPLES)


def wav(channels, width, rate):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as clip:
        clip.setparams((channels, width, rate, 0, "NONE", ""))
        clip.writeframes(bytes(2400))
    return buffer.getvalue()


def test_a_clip_is_read_back_as_it_was_written():
    assert np.allclose(read_wav(CLIP), SAMPLES, atol=2**-15)


def test_a_clip_from_a_pipe_has_no_true_length_in_its_header():
    unknown = b"\xff\xff\xff\x7f"
    assert len(read_wav(CLIP[:4] + unknown + CLIP[8:40] + unknown + CLIP[44:])) == len(SAMPLES)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"OggS" * 50,
        CLIP[:30],
        CLIP[44:],
        CLIP[:-1],
        wav(2, 2, 16000),
        wav(1, 1, 16000),
        wav(1, 2, 44100),
    ],
    ids=["empty", "ogg", "half a header", "no header", "half a sample", "stereo", "8-bit", "44.1 kHz"],
)
def test_anything_but_16_bit_mono_at_16_khz_is_malformed(data):
    with pytest.raises(UnusableClipError, match="malformed"):
        read_wav(data)


def test_thirty_seconds_is_the_longest_clip():
    assert len(read_wav(write_wav(silence(30)))) == 480_000
    with pytest.raises(UnusableClipError, match="too_long"):
        read_wav(write_wav(silence(30.01)))


@settings(deadline=None)
@given(place=st.integers(0, 43), junk=st.binary(max_size=4), length=st.integers(0, len(CLIP)))
def test_a_damaged_clip_is_measured_or_refused_and_never_crashes(place, junk, length):
    with suppress(UnusableClipError):
        sound = analyse_sound(read_wav((CLIP[:place] + junk + CLIP[place + len(junk) :])[:length]))
        assert 0 <= sound.stretches[0].start < sound.seconds
