from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.duels.matching import Seeker, choose_opponent, reach
from game.duels.rating import LOWEST_RATING, Result, rating_change
from game.duels.topics import all_topics, choose_topic
from tests.support.clock import START, at


@pytest.mark.parametrize(
    ("rating", "opponent", "changes"),
    [(1000, 1000, [16, 0, -16]), (1000, 1400, [29, 13, -3]), (1200, 1000, [8, -8, -24])],
)
def test_an_upset_moves_a_rating_most(rating, opponent, changes):
    assert [rating_change(rating, opponent, result) for result in Result] == changes


@given(st.integers(200, 3000), st.integers(200, 3000))
def test_the_winner_gains_what_the_loser_loses(winner, loser):
    assert rating_change(winner, loser, Result.WON) == -rating_change(loser, winner, Result.LOST)


def test_a_rating_has_a_floor():
    assert rating_change(LOWEST_RATING + 3, LOWEST_RATING, Result.LOST) == -3


def test_the_reach_widens_until_it_takes_in_anyone():
    assert [reach(timedelta(seconds=seconds)) for seconds in (0, 10, 30)] == [100, 300, float("inf")]


def test_the_nearest_rating_is_chosen_and_of_equals_the_longest_wait():
    others = [Seeker(2, 1090, at(-9)), Seeker(3, 1020, at(-1)), Seeker(4, 980, at(-2))]
    assert choose_opponent(Seeker(1, 1000, START), others, now=START).player_id == 4


def test_a_newcomer_is_within_reach_of_someone_who_has_waited():
    newcomer = Seeker(1, 1000, START)
    assert choose_opponent(newcomer, [Seeker(2, 1300, at(-9))], now=START) is None
    assert choose_opponent(newcomer, [Seeker(2, 1300, at(-10))], now=START).player_id == 2


def test_no_one_is_their_own_opponent():
    seeker = Seeker(1, 1000, START)
    assert choose_opponent(seeker, [seeker], now=at(60)) is None


def test_a_recent_topic_returns_only_when_there_is_no_other():
    last, *others = all_topics()
    assert {choose_topic({each.slug for each in others}, seed=seed) for seed in range(9)} == {last}
    assert choose_topic({each.slug for each in all_topics()}, seed=1) in all_topics()


def test_every_topic_opens_with_a_question_and_has_others_in_reserve():
    lines = [line for topic in all_topics() for line in (topic.opening, *topic.lifelines)]
    assert len(set(lines)) == len(lines) == 4 * len(all_topics())
    assert all(line.endswith("？") for line in lines)
