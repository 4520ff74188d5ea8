import re

import pytest
from django.apps import apps
from django.contrib.auth import get_user
from django.test import Client

from convdash.llm.models import Call
from convdash.players.models import ApiToken, Player
from convdash.players.tokens import make_token, use_token
from tests.conftest import PASSWORD
from tests.support.playing import REPLY, finish, start

FORM = {"display_name": "葵", "language": "ja", "time_zone": "Europe/Paris", "is_hidden": "on"}


def test_settings_follow_the_player_to_another_device(owner_client, owner):
    run = finish(start(owner))
    assert "保存しました" in owner_client.post("/accounts/", FORM, follow=True).text

    other = Client(headers={"accept-language": "en"})
    other.force_login(owner)
    page = other.get("/growth/").text
    assert "自己ベスト" in page
    assert f"{run.started_at:%Y/%m/%d} 5:00" in page
    assert other.get("/api/v1/leaderboards/xp-all/").json()["results"] == []
    assert Player.objects.values_list("wants_sound", "wants_hints").get() == (False, False)


def test_an_unknown_time_zone_is_refused(owner_client):
    page = owner_client.post("/accounts/", FORM | {"time_zone": "../etc/passwd"})
    assert list(page.context["form"].errors) == ["time_zone"]


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(owner_client, owner):
    secret = re.search(r"cd_[\w-]+", owner_client.post("/accounts/tokens/", {"name": "bot"}).text)[0]
    assert secret not in owner_client.get("/accounts/tokens/").text + str(ApiToken.objects.values().get())
    assert use_token(secret).player == owner
    owner_client.post(f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/")
    assert use_token(secret) is None


def test_no_one_revokes_anothers_token(owner_client, stranger):
    secret = make_token(stranger, "theirs")
    assert owner_client.post(f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/").status_code == 404
    assert use_token(secret)


def test_tokens_are_limited_in_number(owner_client, owner):
    pages = [owner_client.post("/accounts/tokens/", {"name": "bot"}) for _ in range(11)]
    assert (owner.tokens.count(), "at most" in pages[-1].text) == (10, True)


def test_the_download_holds_the_players_data_and_no_secret_or_stranger(owner_client, owner, stranger):
    finish(start(owner))
    finish(start(stranger), text="他人の返事")
    held = start(owner).turns.get().line
    make_token(owner, "bot")
    Call.objects.create(player=owner, prompt_tokens=7, completion_tokens=1, estimated=False, latency_ms=1)

    response = owner_client.get("/accounts/download/")

    data = response.json()
    assert (data["profile"]["email"], data["progress"]["xp"]) == ("aoi@example.com", 1140)
    assert [turn["reply"] for run in data["runs"] for turn in run["turns"]] == [REPLY] * 10
    assert (data["api_tokens"][0]["name"], data["llm_calls"][0]["prompt_tokens"]) == ("bot", 7)
    assert "combo-master" in data["progress"]["achievements"]
    for private in ("他人", held, owner.password, ApiToken.objects.get().digest):
        assert private not in response.text


def test_deleting_takes_the_password_and_leaves_no_row_behind(owner_client, owner, stranger):
    def rows():
        return {model: model.objects.count() for model in apps.get_models() if model.__name__ != "Session"}

    finish(start(stranger))
    before = rows()
    finish(start(owner))
    make_token(owner, "bot")
    Client().post("/accounts/login/", {"username": "aoi", "password": "wrong"})

    assert "not your password" in owner_client.post("/accounts/delete/", {"password": "wrong"}).text
    owner_client.post("/accounts/delete/", {"password": PASSWORD})

    assert get_user(owner_client).is_anonymous
    assert rows() == before | {Player: 1}


@pytest.mark.django_db
def test_a_guest_has_settings_and_can_delete_without_a_password(client):
    client.post("/runs/")
    client.post("/accounts/", {"time_zone": "UTC"})
    assert Player.objects.get().time_zone == "UTC"
    client.post("/accounts/delete/")
    assert not Player.objects.exists()
