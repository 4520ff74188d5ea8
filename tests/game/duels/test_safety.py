"""Blocks, reports, what staff see, and a player's own data."""

import json

import pytest
from django.db import connection

from convdash.players.models import Player
from convdash.players.personal_data import delete_player
from game.models import DuelBlock, DuelLine, DuelReport, Standing
from game.services.duels import safety
from game.services.duels.matches import duels_of
from game.services.duels.ratings import rating_of
from tests.support.clock import START
from tests.support.duelling import begin, client_of, play, say, seats

pytestmark = pytest.mark.django_db

REPORTS = "/admin/game/duelreport/"


@pytest.fixture
def duel(owner, stranger):
    duel = begin(owner, stranger)
    say(duel, text="あおいの言葉"), say(duel, text="<b>れんの言葉")
    return duel


def test_blocking_leaves_the_duel_is_not_announced_and_can_be_lifted(duel, owner_client, owner, stranger):
    owner_client.post(f"{duel.get_absolute_url()}block/")
    assert seats(duel, "result") == ["lost", "won"]
    assert ["Unblock" in each.get("/duels/").text for each in (owner_client, client_of(stranger))] == [
        True,
        False,
    ]

    lift = f"/duels/blocks/{DuelBlock.objects.get().pk}/lift/"
    client_of(stranger).post(lift)
    assert safety.shunned_ids(stranger.pk) == {owner.pk}
    owner_client.post(lift)
    assert safety.shunned_ids(stranger.pk) == set()


def test_staff_read_a_report_with_what_was_said_and_close_it(duel, owner_client, stranger, staff_client):
    for reason in ("最初の理由", "<i>暴言です"):
        owner_client.post(f"{duel.get_absolute_url()}report/", {"reason": reason})
    report = DuelReport.objects.get()
    assert "&lt;i&gt;暴言です" in staff_client.get(REPORTS).text
    page = staff_client.get(f"{REPORTS}{report.pk}/change/").text
    assert "<b>ren</b> &lt;b&gt;れんの言葉" in page
    assert f"/admin/players/player/{stranger.pk}/change/" in page

    staff_client.post(REPORTS, {"action": "settle", "_selected_action": report.pk})
    assert not DuelReport.objects.get().is_open


@pytest.mark.parametrize("reason", ["", " ", "あ" * 501, "nul\0"], ids=["none", "blank", "long", "nul"])
def test_a_report_needs_a_reason(duel, owner_client, reason):
    page = owner_client.post(f"{duel.get_absolute_url()}report/", {"reason": reason}, follow=True)
    assert "Say what happened" in page.text
    assert not DuelReport.objects.exists()


def test_staff_browse_duels(duel, staff_client):
    assert "れん" in staff_client.get("/admin/game/duel/?q=aoi").text
    assert "あおいの言葉" in staff_client.get(f"/admin/game/duel/{duel.pk}/change/").text


def test_an_export_holds_the_players_side_and_not_the_opponents_words(duel, owner_client, owner, stranger):
    safety.report(duel, owner.pk, stranger.pk, "私の通報", now=START)
    safety.report(duel, stranger.pk, owner.pk, "相手の通報", now=START)
    owner_client.post(f"{duel.get_absolute_url()}block/")
    exported = owner_client.get("/accounts/download/").json()["duels"]

    [played] = exported["played"]
    assert (exported["rating"], exported["blocked"], played["result"]) == (984, ["れん"], "lost")
    assert [(line["text"], line["points"]) for line in played["lines"]] == [("あおいの言葉", 84)]
    assert [report["reason"] for report in exported["reports"]] == ["私の通報"]
    assert "れんの言葉" not in json.dumps(exported, ensure_ascii=False)


def test_deleting_an_account_takes_its_words_and_leaves_the_opponents_record(owner_client, owner, stranger):
    duel = play(owner, stranger)
    DuelLine.objects.filter(seat__player=stranger).update(text="れんの言葉")
    delete_player(stranger)

    page = owner_client.get(duel.get_absolute_url()).text
    assert "You won!" in page
    assert "Deleted player" in page
    assert "れん" not in page + owner_client.get("/duels/").text
    assert [bool(line.text) for line in duel.lines.all()] == [True, False] * 5
    assert (seats(duel, "points"), rating_of(owner.pk)) == ([420, 340], 1016)
    assert not duels_of(None).exists()


def test_a_player_whom_staff_delete_in_a_duel_forfeits_it(duel, owner, stranger, staff_client):
    safety.report(duel, owner.pk, stranger.pk, "暴言", now=START)
    staff_client.post(f"/admin/players/player/{stranger.pk}/delete/", {"post": "yes"})
    connection.check_constraints()
    assert not Player.objects.filter(pk=stranger.pk).exists()
    assert seats(duel, "player", "result", "is_taken") == [(owner.pk, "won", False), (None, "lost", False)]
    assert list(Standing.objects.values_list("player", "value")) == [(owner.pk, 1016)]
