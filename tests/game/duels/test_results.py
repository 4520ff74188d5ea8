from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from convdash.players.models import Player
from game.duels.referee import Call
from game.judges.verdict import Engine
from game.services.duels.deadlines import take_over
from game.services.duels.ending import leave
from game.services.duels.lines import record_call
from game.services.duels.ratings import rating_of, record_of
from game.services.standings import set_struck
from tests.support.clock import START, at
from tests.support.duelling import begin, client_of, play, say, seat, seats
from tests.support.playing import finish, member, ruling, start, total_xp

pytestmark = pytest.mark.django_db


def board(client):
    listed = client.get("/api/v1/leaderboards/").json()["results"]
    url = next(each["url"] for each in listed if each["kind"] == "duel")
    return [(row["rank"], row["name"], row["value"]) for row in client.get(url).json()["results"]]


def test_the_judges_totals_decide_the_winner_and_the_ratings(owner, stranger):
    duel = play(owner, stranger, (60, 80))
    assert seats(duel, "points", "result", "rating_change") == [(340, "lost", -16), (420, "won", 16)]
    assert (rating_of(owner.pk), rating_of(stranger.pk)) == (984, 1016)


def test_equal_totals_draw_which_costs_the_stronger_player(owner, stranger):
    play(owner, stranger)
    assert seats(play(owner, stranger, (70, 70)), "result", "rating_change") == [("drawn", -1), ("drawn", 1)]
    assert record_of(owner.pk, against=stranger.pk) == {"won": 1, "drawn": 1, "lost": 0}


def test_a_slow_late_or_pasted_line_loses_points_for_speed(owner, stranger):
    duel = begin(owner, stranger)
    replies = [{"seconds": 15}, {"seconds": 24}, {"seconds": 31}, {"pasted": True}]
    assert [say(duel, **reply).points for reply in replies] == [84, 80, 68, 68]


def test_a_pairs_fourth_duel_in_a_week_moves_no_rating(owner_client, owner, stranger, today):
    duels = [play(*pair) for pair in [(owner, stranger), (stranger, owner)] * 2]
    assert [seats(duel, "unrated") for duel in duels] == [["", ""]] * 3 + [["repeat", "repeat"]]
    assert rating_of(stranger.pk) == duels[2].seats.get(player=stranger).rating_after

    assert seats(play(owner, member("new")), "unrated") == ["", ""]
    fifth = seat(owner, stranger)
    assert "No change of rating" in owner_client.get(fifth.get_absolute_url()).text
    leave(fifth.pk, owner.pk, now=START)
    assert seats(play(owner, stranger, now=START + timedelta(days=7)), "unrated") == ["", ""]


def test_beating_guests_does_not_raise_an_accounts_rating(owner):
    guest = Player.objects.create_user("guest-1", is_guest=True)
    assert seats(play(owner, guest), "unrated", "rating_change") == [("guest", None), ("", -16)]


def test_a_duel_with_a_line_that_no_judge_scored_is_not_rated(owner, stranger):
    duel = begin(owner, stranger)
    say(duel, verdict=ruling(50, engine=Engine.NONE))
    while not duel.ended_at:
        say(duel)
    assert seats(duel, "unrated") == ["no_judge", "no_judge"]


def test_the_board_lists_ratings_as_they_rise_and_fall(client, owner, stranger):
    play(owner, stranger)
    assert board(client) == [(1, "あおい", 1016), (2, "れん", 984)]
    play(stranger, owner)
    assert board(client) == [(1, "れん", 1001), (2, "あおい", 999)]
    assert "1,001" in client.get("/leaderboards/duel/").text


@pytest.mark.parametrize("flag", ["is_hidden", "is_guest"])
def test_a_hidden_player_or_a_guest_sees_their_own_rank_and_is_listed_once_they_stop(client, owner, flag):
    unlisted = member("影", **{flag: True})
    play(unlisted, owner)
    assert "影" not in str(board(client))
    own = client_of(unlisted).get("/leaderboards/duel/").context["me"]
    assert (own.rank, own.value, own.is_listed) == (1, 1016, False)
    setattr(unlisted, flag, False)
    unlisted.save()
    assert board(client)[0] == (1, "影", 1016)


def test_striking_a_players_run_leaves_their_duel_rating(client, owner, stranger):
    play(owner, stranger)
    finish(start(owner))
    set_struck(owner.runs.all(), struck=True)
    assert board(client)[0] == (1, "あおい", 1016)


def test_xp_and_ratings_are_paid_once_however_often_the_end_is_reached(owner, stranger):
    duel = play(owner, stranger)
    record_call(duel.pk, 10, Call(ruling(100)), now=at(50))
    leave(duel.pk, owner.pk, now=at(50))
    take_over(duel.pk, now=at(999), watching_since=START)
    assert seats(duel, "xp", "rating_change") == [(5 * 114 + 100, 16), (5 * 83, -16)]
    assert [total_xp(player.pk) for player in (owner, stranger)] == seats(duel, "xp")
    assert owner.unlocks.filter(achievement__slug="first-duel").exists()


def test_leaving_forfeits_even_when_ahead_and_pays_no_bonus(owner_client, owner, stranger):
    duel = begin(owner, stranger)
    say(duel, 100), say(duel, 60)
    assert "You lost this one" in owner_client.post(f"{duel.get_absolute_url()}leave/", follow=True).text
    assert seats(duel, "result", "rating_change", "xp") == [("lost", -16, 150), ("won", 16, 83)]


def test_leaving_before_the_start_costs_nothing(owner, stranger):
    leave((duel := seat(owner, stranger)).pk, owner.pk, now=START)
    assert seats(duel, "result", "rating_change", "is_taken") == [("", None, False)] * 2


def test_names_and_lines_are_shown_as_text(owner_client, owner):
    duel = begin(member("<i>名"), owner)
    say(duel, text="<script>どう？")
    table = owner_client.get(duel.get_absolute_url()).text
    leave(duel.pk, owner.pk, now=at(9))
    result, lobby = (owner_client.get(page).text for page in (duel.get_absolute_url(), "/duels/"))
    assert all("&lt;i&gt;名" in page and "<i>名" not in page for page in (table, result, lobby))
    assert "&lt;script&gt;どう？" in result


@pytest.mark.parametrize("action", ["", "peers/", "leave/", "block/", "report/"])
def test_a_stranger_finds_no_duel(owner, stranger, action):
    address, third = begin(owner, stranger).get_absolute_url() + action, client_of(member("third"))
    assert (third.post if action else third.get)(address).status_code == 404


def test_more_duels_take_the_lobby_no_more_queries(owner_client, owner):
    def queries_after_playing(*names):
        for name in names:
            play(owner, member(name))
        with CaptureQueriesContext(connection) as made:
            owner_client.get("/duels/")
        return len(made)

    assert queries_after_playing("a") == queries_after_playing("b", "c")
