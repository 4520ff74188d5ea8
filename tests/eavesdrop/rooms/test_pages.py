import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from convdash.players.models import Player
from eavesdrop.models import Listener, Member, Room
from eavesdrop.services import members, rooms
from tests.support.clock import START
from tests.support.rooms import client_of

SETTINGS = {
    "name": "相談",
    "retention_days": 90,
    "listener-name": "ききみみ",
    "listener-interval_minutes": 10,
}


def page(name, room, *more):
    return reverse(f"eavesdrop:{name}", args=[room.pk, *more])


def change(room, **fields):
    Room.objects.filter(pk=room.pk).update(**fields)
    room.refresh_from_db()


def test_a_visitor_opens_a_private_room_with_a_drawn_topic_and_the_sites_interval(client, db, settings):
    settings.EAVESDROP_INTERVAL_MINUTES = 25

    response = client.post(
        "/rooms/new/", {"name": "雑談", "member_name": "そら", "is_public": "on"}, follow=True
    )

    room = Room.objects.get()
    assert (room.owner.is_guest, room.is_public, room.listener.interval_minutes) == (True, False, 25)
    assert room.topic
    assert room.invitation in response.text


def test_a_player_may_own_only_so_many_rooms(owner_client, room, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_ROOMS_OWNED", 1)

    response = owner_client.post("/rooms/new/", {"name": "二つ目", "member_name": "あおい"})

    assert ("You may own 1 rooms at most" in response.text, Room.objects.count()) == (True, 1)


@pytest.mark.parametrize("name", ["room", "timeline", "settings", "close", "leave", "renew_invitation"])
def test_to_strangers_a_private_room_does_not_exist(client, room, stranger, name):
    method = "get" if name in ("room", "timeline") else "post"

    assert [getattr(one, method)(page(name, room)).status_code for one in (client, client_of(stranger))] == [
        404
    ] * 2


def test_the_owners_pages_do_not_exist_for_a_member_nor_does_the_invitation(room, friend, place):
    client = client_of(friend)

    assert client.get(page("timeline", room)).status_code == 404
    for address in (page("settings", room), page("close", room), page("unban", room, place.pk)):
        assert client.post(address, SETTINGS).status_code == 404
    assert room.invitation not in client.get(page("room", room)).text


def test_the_list_shows_ones_own_rooms_and_public_ones_only(client, room, friend, stranger):
    rooms.open_room(stranger, name="<i>公開</i>の部屋", member_name="れん", is_public=True, now=START)

    outside, inside = client.get("/rooms/").text, client_of(friend).get("/rooms/").text

    assert ["週末の相談" in text for text in (outside, inside)] == [False, True]
    assert [text.count("&lt;i&gt;公開") for text in (outside, inside)] == [1, 1]


def test_the_list_makes_as_many_queries_for_three_rooms_as_for_one(client, stranger):
    counts = []
    for _ in range(3):
        rooms.open_room(stranger, name="公開", member_name="れん", is_public=True, now=START)
        with CaptureQueriesContext(connection) as queries:
            client.get("/rooms/")
        counts.append(len(queries))

    assert counts[0] == counts[2]


def test_the_door_says_where_words_go_before_anyone_joins(client, room, owner, outside_model):
    assert "Messages stay on this server" in client.get(room.invitation_url).text
    Listener.objects.update(sponsor=owner)

    assert "outside model: gpt-4o-mini at 127.0.0.1" in client.get(room.invitation_url).text
    assert room.members.count() == 2


@pytest.mark.parametrize("is_public", [True, False])
def test_a_visitor_joins_as_a_guest(client, room, is_public):
    change(room, is_public=is_public)

    response = client.post(room.invitation_url, {"member_name": "そら"}, follow=True)

    assert "/ws/rooms/" in response.text
    assert room.members.get(name="そら").player.is_guest


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ケン", "is taken"), ("ｷｷﾐﾐ", "is taken"), ("\u200b", "required"), ("あ" * 21, "at most 20")],
)
def test_a_name_must_be_seen_and_be_no_one_elses(client, room, name, cause):
    assert cause in client.post(room.invitation_url, {"member_name": name}).text
    assert room.members.count() == 2


def test_a_room_can_shut_out_guests(client, room):
    change(room, admits_guests=False)

    assert "for people with an account" in client.post(room.invitation_url, {"member_name": "そら"}).text
    assert not Player.objects.filter(is_guest=True).exists()


def test_a_full_room_says_so(client, room, monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 2)

    assert "This room is full" in client.post(room.invitation_url, {"member_name": "そら"}).text


def test_leaving_and_coming_back_lifts_no_mute(room, friend, place):
    Member.objects.filter(pk=place.pk).update(is_muted=True)
    client = client_of(friend)
    client.post(page("leave", room))
    assert client.get(page("room", room)).status_code == 404

    client.post(room.invitation_url, {"member_name": "別人"})

    assert Member.objects.values_list("status", "is_muted").get(player=friend) == ("joined", True)


def test_a_banned_member_comes_back_only_once_the_ban_is_lifted(owner_client, room, owner, friend, place):
    members.moderate(room.pk, owner.pk, member_id=place.pk, measure="ban")
    client = client_of(friend)
    assert "has banned you" in client.post(room.invitation_url, {"member_name": "けん"}).text

    owner_client.post(page("unban", room, place.pk))

    assert client.post(room.invitation_url, {"member_name": "けん"}).url == room.get_absolute_url()


def test_a_replaced_invitation_stops_working(owner_client, room, stranger):
    owner_client.post(page("renew_invitation", room))

    assert client_of(stranger).get(room.invitation_url).status_code == 404


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"retention_days": 0}, "greater than or equal to 1"),
        ({"listener-interval_minutes": 1441}, "less than or equal to 1440"),
        ({"listener-name": "けん"}, "is taken"),
    ],
)
def test_bad_settings_change_nothing(owner_client, room, wrong, cause):
    assert cause in owner_client.post(page("settings", room), SETTINGS | wrong).text
    assert Room.objects.get().name == "週末の相談"


def test_a_guest_owner_cannot_opt_in_to_the_llm_or_list_the_room(owner_client, room, owner, outside_model):
    Player.objects.filter(pk=owner.pk).update(is_guest=True)

    owner_client.post(page("settings", room), SETTINGS | {"listener-uses_llm": "on", "is_public": "on"})

    assert Room.objects.values_list("name", "is_public", "listener__sponsor").get() == ("相談", False, None)


def test_the_home_page_leads_to_the_rooms(client, db):
    assert client.get("/").text.count('href="/rooms/"') == 2
