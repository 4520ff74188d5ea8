from dataclasses import asdict

import pytest

from game.benchmarks.synthesis import drawl, phrase, recording, silence
from game.voice.chart import pitch_chart
from game.voice.clips import UnusableClipError
from game.voice.delivery import measure_delivery
from game.voice.sound import analyse_sound
from game.voice.words import read_words

FIFTEEN_MORAE = "それはよかったね、どこに行ったの？"
LIVELY = phrase(2, 150, 250)


def measure(transcript, *parts):
    return measure_delivery(
        analyse_sound(recording(silence(0.6), *parts, silence(0.5), snr=30)), read_words(transcript)
    )


def test_the_rate_is_morae_a_second_with_and_without_the_pauses():
    delivery = measure(FIFTEEN_MORAE, phrase(1, 200), silence(0.5), phrase(1, 160))
    [pause] = delivery.pauses
    assert delivery.morae == 15
    assert (delivery.rate, delivery.overall_rate) == pytest.approx((7.5, 6), abs=0.2)
    assert (pause.start, pause.seconds) == pytest.approx((1, 0.5), abs=0.05)


def test_an_octave_in_two_seconds_moves_six_semitones_a_second():
    pitch = measure(FIFTEEN_MORAE, phrase(2, 120, 240)).pitch
    assert (pitch.low, pitch.median, pitch.high) == pytest.approx((124, 170, 232), rel=0.05)
    assert (pitch.range, pitch.movement) == pytest.approx((10.8, 6), rel=0.1)


@pytest.mark.parametrize(
    ("opening", "parts", "onset"),
    [
        ("えー……", [drawl(0.6, 150), silence(1)], 2.2),
        ("えーと、", [drawl(1.5, 150), silence(0.08), phrase(0.125, 150), silence(0.5)], 2.8),
        ("えっと、", [phrase(0.375, 150), silence(1)], 1.98),
        ("えー、あのー、", [drawl(0.5, 150), silence(0.5), phrase(0.5, 150), silence(0.5)], 2.6),
        ("えー、あのー、", [drawl(0.5, 150), silence(0.22), phrase(0.5, 150), silence(1)], 2.82),
        pytest.param("", [drawl(0.6, 150), silence(1)], 2.2, id="left out of the transcript"),
    ],
)
def test_an_opening_filler_followed_by_silence_does_not_begin_the_reply(opening, parts, onset):
    delivery = measure(opening + FIFTEEN_MORAE, *parts, LIVELY)
    assert delivery.onset == pytest.approx(onset, abs=0.1)
    assert (delivery.hesitated, delivery.pauses, delivery.morae) == (True, [], 15)


@pytest.mark.parametrize(
    ("opening", "parts"),
    [
        pytest.param("えー、", [drawl(0.4, 150)], id="a filler that runs into words"),
        pytest.param(
            "えー、そうなんだ。", [drawl(0.3, 150), phrase(0.75, 150), silence(1)], id="and then a pause"
        ),
        pytest.param("へえー、", [drawl(0.6, 150), silence(1)], id="a drawn-out reaction"),
        pytest.param("えー！", [drawl(0.6, 150), silence(1)], id="surprise"),
        pytest.param("本当？", [phrase(0.5, 150), silence(1)], id="a short word"),
    ],
)
def test_any_other_opening_begins_it(opening, parts):
    delivery = measure(opening + FIFTEEN_MORAE, *parts, LIVELY)
    assert (delivery.onset, delivery.hesitated) == (pytest.approx(0.6, abs=0.1), False)


def test_fillers_alone_are_no_reply():
    with pytest.raises(UnusableClipError, match="no_words"):
        measure("えー……", drawl(0.6, 150))


@pytest.mark.parametrize(
    ("tip", "transcript", "parts"),
    [
        ("hesitation", "えー、" + FIFTEEN_MORAE, [drawl(0.6, 150), silence(1), LIVELY]),
        ("fillers", "それは、えーと、あのー、いいね", [LIVELY]),
        ("long_pause", FIFTEEN_MORAE, [phrase(1, 150), silence(1.2), phrase(1, 220)]),
        ("fast", FIFTEEN_MORAE * 2, [LIVELY]),
        ("flat", FIFTEEN_MORAE, [phrase(2, 150)]),
        ("slow", "それはよかったね", [LIVELY]),
        ("breathless", FIFTEEN_MORAE * 3, [LIVELY] * 3),
        ("good", FIFTEEN_MORAE, [LIVELY]),
    ],
)
def test_one_tip_names_what_stood_out(tip, transcript, parts):
    assert measure(transcript, *parts).tip == tip


def test_the_chart_draws_a_higher_voice_higher_and_breaks_at_the_pause():
    chart = pitch_chart(asdict(measure(FIFTEEN_MORAE, phrase(1, 150), silence(1), phrase(1, 220))))
    first, last = (
        [float(n) for n in line.split()[0].split(",")] for line in (chart.lines[0], chart.lines[-1])
    )
    [gap] = chart.gaps
    assert (gap.x, gap.width) == pytest.approx((100, 100), abs=5)
    assert first[0] < gap.x < gap.x + gap.width <= last[0] + 1
    assert first[1] > last[1]
    assert chart.top == pytest.approx(2 * chart.bottom, abs=1)
