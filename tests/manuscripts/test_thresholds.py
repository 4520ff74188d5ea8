import pytest

from manuscripts.thresholds import Thresholds, Violation
from manuscripts.vault.thresholds import read_thresholds

LEARNING = read_thresholds(b"learning_mode: {enabled: true}")


@pytest.mark.parametrize(
    ("episode", "overall", "pacing"), [(1, 0.5, 0.45), (6, 0.55, 0.5), (16, 0.65, 0.6), (99, 0.65, 0.6)]
)
def test_learning_mode_eases_every_minimum_by_as_much_as_the_overall_one(episode, overall, pacing):
    minimums = LEARNING.minimums_in(episode)
    assert (minimums["overall"], minimums["pacing"]) == (overall, pacing)


def test_without_a_file_the_full_minimums_apply():
    assert read_thresholds(b"").minimums_in(1) == {
        **dict.fromkeys(["coherence", "pacing", "character", "excitement", "resonance"], 0.6),
        **dict.fromkeys(["prose", "style", "overall"], 0.65),
    }


@pytest.mark.parametrize(
    ("score", "minimum", "assessment"),
    [
        (0.4, 0.3, "critical"),
        (0.6, 0.5, "warning"),
        (0.64, 0.65, "warning"),
        (0.65, 0.65, "good"),
        (0.75, 0.65, "excellent"),
        (0.8, 0.9, "warning"),
    ],
)
def test_three_levels_and_the_minimum_give_four_assessments(score, minimum, assessment):
    assert Thresholds().assess(score, minimum=minimum) == assessment


@pytest.mark.parametrize(
    ("retry", "retried", "retries"),
    [
        ("{max_retries: 9}", set(Violation), 3),
        (
            "{max_retries: 1, conditional_retry: {auto_retry_conditions: [style_violation, low_excitement]}}",
            {"style_violation"},
            1,
        ),
        ("{conditional_retry: {auto_retry_conditions: []}}", set(), 3),
        ("{enabled: false, conditional_retry: {enabled: false}}", set(), 3),
    ],
)
def test_only_clear_violations_are_retried_and_at_most_three_times(retry, retried, retries):
    thresholds = read_thresholds(f"retry: {retry}".encode())
    assert (thresholds.retried, thresholds.retries) == (retried, retries)
