import numpy as np
import pytest

from game.benchmarks.synthesis import noise, phrase, recording, silence
from game.voice.clips import RATE, UnusableClipError, read_wav, write_wav
from game.voice.sound import analyse_sound

ROOMS = {
    "clean": {},
    "hiss": {"snr": 15},
    "pink": {"snr": 15, "slope": 1},
    "rumble": {"snr": 15, "slope": 2},
    "quiet": {"peak": 0.004, "snr": 25},
    "clipping": {"peak": 2.5, "snr": 40},
}


def heard(samples):
    return analyse_sound(read_wav(write_wav(samples)))


def spans(samples):
    return [time for stretch in heard(samples).stretches for time in (stretch.start, stretch.end)]


def hum(seconds):
    phase = 2 * np.pi * 50 * np.arange(seconds * RATE) / RATE
    return np.sin(2 * phase) + 0.6 * np.sin(4 * phase) + 0.3 * np.sin(6 * phase)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("hertz", [75, 120, 220, 420])
def test_onset_pauses_and_pitch_are_found_for_any_voice_in_any_room(hertz, room):
    parts = [silence(0.83), phrase(1, hertz, hertz * 1.3), silence(0.25), phrase(0.75, hertz)]
    sound = heard(recording(*parts, silence(0.9), phrase(0.5, hertz * 1.1), silence(0.6), **ROOMS[room]))
    first, second, third = sound.stretches

    assert first.start == pytest.approx(0.83, abs=0.1)
    assert [second.start - first.end, third.start - second.end] == pytest.approx([0.25, 0.9], abs=0.05)
    glide = sound.pitch[83:183] / np.geomspace(hertz, hertz * 1.3, 100)
    assert np.mean(abs(glide - 1) < 0.05) > 0.7
    assert np.nanpercentile(glide, [5, 95]) == pytest.approx([1, 1], rel=0.05)
    assert np.nanmedian(sound.pitch[208:283]) == pytest.approx(hertz, rel=0.05)


def test_a_clip_that_is_speech_from_end_to_end_starts_at_once():
    assert spans(recording(phrase(2, 150))) == pytest.approx([0, 2], abs=0.05)


def test_the_stop_in_a_double_consonant_is_no_pause():
    parts = [silence(0.6), phrase(0.5, 150), silence(0.12), phrase(0.5, 150), silence(0.5)]
    assert spans(recording(*parts)) == pytest.approx([0.6, 1.72], abs=0.05)


def test_speech_begins_with_its_consonant():
    parts = [silence(0.6), 0.05 * noise(0.15), phrase(1, 150), silence(0.5)]
    assert spans(recording(*parts, snr=35))[0] == pytest.approx(0.6, abs=0.05)


@pytest.mark.parametrize("before", [0.8 * noise(0.02), 0.1 * noise(0.4, slope=1)], ids=["click", "breath"])
def test_a_sound_without_a_voice_does_not_begin_the_reply(before):
    parts = [silence(0.6), before, silence(1.4 - len(before) / RATE), phrase(1, 150), silence(0.5)]
    assert spans(recording(*parts, snr=30)) == pytest.approx([2, 3], abs=0.05)


def test_mains_hum_and_a_slow_microphone_are_not_speech():
    room = recording(silence(1), phrase(1, 180), silence(1)) + 0.01 * hum(3) + 0.05
    assert spans(np.concatenate([silence(0.2), room])) == pytest.approx([1.2, 2.2], abs=0.05)


@pytest.mark.parametrize(
    ("samples", "fault"),
    [
        (silence(0), "silence"),
        (silence(0.125), "silence"),
        (silence(3), "silence"),
        (silence(3) + 0.2, "silence"),
        (0.001 * noise(3), "silence"),
        *((0.1 * noise(20, slope=slope), "noise") for slope in (0, 1, 2)),
        (recording(silence(1), noise(2, slope=1), silence(1)), "noise"),
        (0.2 * hum(3), "noise"),
    ],
)
def test_a_clip_without_a_voice_is_named_silence_or_noise(samples, fault):
    with pytest.raises(UnusableClipError, match=fault):
        heard(samples)
