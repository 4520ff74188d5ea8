from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from game.feedback import combo_message
from game.scoring import Aspects, Rules, average, next_combo, score_speed, score_turn
from game.timing import TurnClock
from tests.support.clock import START, at


def flat(points):
    return Aspects(points, points, points, points)


@pytest.mark.parametrize(
    ("seconds", "speed"),
    [(0, 100), (2.5, 100), (3, 93.33), (4, 80), (4.5, 65), (5, 50), (5.001, 20), (60, 20)],
)
def test_speed_follows_the_curve(seconds, speed):
    assert score_turn(flat(0), score_speed(seconds, 5), Rules()).speed == speed


@given(st.floats(0, 100), st.floats(0, 100), st.integers(3, 60))
def test_a_slower_reply_never_scores_more(first, second, limit):
    sooner, later = sorted([first, second])
    assert 100 >= score_speed(sooner, limit) >= score_speed(later, limit) >= 20


def test_quality_is_the_mean_with_halves_rounded_up():
    assert Aspects(86, 87, 86, 87).quality == 87
    assert Aspects(86, 86, 86, 87).quality == 86


def test_a_total_on_a_half_rounds_up_where_floats_fall_short_of_it():
    assert 20 * 0.15 + 70 * 0.85 == 62.5
    assert score_turn(flat(70), Fraction(20), Rules(Decimal("0.15"))).total == 63
    assert 1 * 0.7 + 96 * 0.3 < 29.5
    assert score_turn(flat(96), Fraction(1), Rules(Decimal("0.7"))).total == 30


def test_a_real_zero_stays_zero():
    score = score_turn(flat(0), Fraction(100), Rules())
    assert (score.quality, score.total) == (0, 20)


@pytest.mark.parametrize(
    ("total", "grade", "xp"),
    [
        (100, "S", 150),
        (90, "S", 140),
        (89, "A", 119),
        (75, "A", 105),
        (74, "B", 89),
        (60, "B", 75),
        (59, "C", 64),
        (45, "C", 50),
        (44, "D", 44),
    ],
)
def test_the_grade_and_its_bonus_follow_the_total(total, grade, xp):
    score = score_turn(flat(total), Fraction(total), Rules())
    assert (score.total, score.grade, score.xp) == (total, grade, xp)


def test_silence_earns_no_xp():
    score = score_turn(flat(0), Fraction(20), Rules(), replied=False)
    assert (score.total, score.xp) == (4, 0)


def test_a_combo_grows_at_seventy_and_breaks_under_it():
    assert (next_combo(2, 70, Rules()), next_combo(2, 69, Rules())) == (3, 0)


def test_combos_are_cheered_at_three_five_seven_and_from_ten():
    with translation.override("ja"):
        assert [count for count in range(13) if combo_message(count)] == [3, 5, 7, 10, 11, 12]
        assert combo_message(11) == "✨🔥 神トーク！コンボ × 11！"


def test_an_average_rounds_halves_up():
    assert average([86, 87]) == 87


@pytest.mark.parametrize(("lag", "seconds"), [(0, 4), (0.2, 3.8), (3, 3.5), (-1, 4)])
def test_lag_is_refunded_up_to_half_a_second(lag, seconds):
    assert TurnClock(START, 10).seconds_taken(at(4), lag=timedelta(seconds=lag)) == seconds
