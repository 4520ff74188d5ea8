from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from convdash.players.models import Player
from convdash.players.personal_data import delete_player
from convdash.players.pruning import prune
from convdash.sockets.revocation import close_revoked
from tests.conftest import PASSWORD
from tests.support.clock import START
from tests.support.playing import start


def play(client):
    return client.post("/runs/", {"mode": "casual-sprint"})


def sign_up(client, name):
    form = {"username": name, "display_name": "生徒", "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form)


def test_a_class_of_forty_behind_one_address_can_play_as_guests_and_then_sign_up(db, today):
    for number in range(40):
        client = Client()
        assert client.post("/works/", {"action": "start", "new-title": "習作"}).status_code == 302
        assert sign_up(client, f"pupil{number}").status_code == 302
    assert Player.objects.filter(is_guest=False).count() == 40


def test_past_the_hours_allowance_an_address_makes_no_more_players(owner_client, settings, today):
    settings.NEW_PLAYERS_AN_HOUR = 1
    assert play(Client(REMOTE_ADDR="2001:db8::1")).status_code == 302
    neighbour = Client(REMOTE_ADDR="2001:db8::2")
    for refused in (play(neighbour), sign_up(neighbour, "late")):
        assert (refused.status_code, refused["Retry-After"]) == (429, "3600")
    assert Player.objects.count() == 2
    assert [play(it).status_code for it in (owner_client, Client(REMOTE_ADDR="2001:db8:1::1"))] == [302, 302]

    today(START + timedelta(hours=1))
    assert play(neighbour).status_code == 302


async def test_a_guest_is_pruned_only_once_their_session_has_run_out(tabs, owner, today):
    gone, regular = Client(), Client()
    for client in (gone, regular):
        await sync_to_async(play)(client)
    await Player.objects.filter(pk=owner.pk).aupdate(last_login=START)
    today(START + timedelta(days=50))
    await sync_to_async(regular.get)("/")

    today(START + timedelta(days=62))
    await prune(timezone.now())
    still_in = (await sync_to_async(regular.get)("/")).context["user"]
    assert {it.pk async for it in Player.objects.all()} == {owner.pk, still_in.pk}
    assert await Session.objects.acount() == 1


def log_out(player):
    for session in Session.objects.all():
        if session.get_decoded()["_auth_user_id"] == str(player.pk):
            (client := Client()).cookies["sessionid"] = session.pk
            client.post("/accounts/logout/")


def ban(player):
    Player.objects.filter(pk=player.pk).update(is_active=False)


def change_password(player):
    player.set_password("another-horse-7")
    player.save()


@pytest.mark.parametrize("revoke", [log_out, ban, change_password, delete_player])
async def test_losing_a_login_closes_its_idle_sockets_and_no_one_elses(tabs, owner, stranger, revoke):
    own, other = [await tabs.connect(await sync_to_async(start)(it), it) for it in (owner, stranger)]
    await sync_to_async(revoke)(owner)
    await close_revoked(timezone.now())
    assert await own.close_code() == 4401
    assert (await other.open(1))["number"] == 1
