import pytest

from convdash.players.personal_data import export_player
from game.labels import ASPECTS
from game.services.duels.deadlines import take_over
from tests.support.clock import START, at
from tests.support.duelling import begin, client_of, play, seats

TIME_UP = at(40 + 180)


@pytest.fixture
def duel(owner, stranger, today):
    today(at(41))
    return play(owner, stranger)


def rate(duel, player, stars):
    return client_of(player).post(f"{duel.get_absolute_url()}peers/", dict.fromkeys(ASPECTS, stars))


def seen_by(duel, player):
    """The stars that a player is shown as theirs, on the page and in their export."""
    page = client_of(player).get(duel.get_absolute_url())
    [exported] = export_player(player)["duels"]["played"]
    return page.context["aspects"][0]["sides"][0]["stars"], exported["stars_received"].get("naturalness")


def test_ratings_are_blind_until_both_are_given(duel, owner, stranger):
    assert "Waiting for your opponent" in rate(duel, owner, 2).text
    assert seen_by(duel, stranger) == seen_by(duel, owner) == (None, None)
    assert rate(duel, stranger, 5).text.count("★★☆☆☆") == 4
    assert (seen_by(duel, owner), seen_by(duel, stranger)) == ((5, 5), (2, 2))


def test_when_time_is_up_a_lone_rating_is_revealed_and_cannot_be_answered(duel, owner, stranger, today):
    rate(duel, owner, 2)
    today(TIME_UP)
    assert "The time for rating is over" in rate(duel, stranger, 1).text
    take_over(duel.pk, now=TIME_UP, watching_since=START)
    assert rate(duel, stranger, 1).status_code == 422
    assert (seen_by(duel, stranger), seen_by(duel, owner)) == ((2, 2), (None, None))
    assert "gave no rating in time" in client_of(owner).get(duel.get_absolute_url()).text


def test_peer_ratings_change_no_result_rating_or_xp(duel, owner, stranger):
    fields = ("points", "result", "rating_change", "xp")
    before = seats(duel, *fields)
    rate(duel, owner, 5), rate(duel, stranger, 1)
    assert seen_by(duel, owner) == (1, 1)
    assert seats(duel, *fields) == before


def test_a_rating_is_final(duel, owner):
    assert [rate(duel, owner, stars).status_code for stars in (3, 1)] == [200, 422]
    assert seats(duel, "stars_given")[0] == dict.fromkeys(ASPECTS, 3)


@pytest.mark.parametrize("stars", [0, 6, "", "many"])
def test_a_rating_needs_one_to_five_stars(duel, owner, stars):
    assert "Give one to five stars" in rate(duel, owner, stars).text
    assert seats(duel, "stars_given") == [{}, {}]


def test_no_one_is_rated_before_the_end(owner, stranger, today):
    assert rate(duel := begin(owner, stranger), owner, 1).status_code == 422
    assert seats(duel, "stars_given") == [{}, {}]
