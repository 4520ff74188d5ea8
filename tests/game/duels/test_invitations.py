from datetime import timedelta

import pytest

from game.models import Duel
from game.services.duels import safety
from game.services.duels.deadlines import take_over
from game.services.duels.ending import leave
from tests.support.clock import START, at
from tests.support.duelling import begin, client_of, play, seats
from tests.support.playing import member

pytestmark = pytest.mark.django_db

CLOSED = "That invitation is no longer open."


@pytest.fixture
def link(owner_client, today):
    return owner_client.post("/duels/invitations/", follow=True).context["link"]


def test_the_home_page_leads_to_duels(client, owner):
    assert [each.get("/").text.count('href="/duels/"') for each in (client, client_of(owner))] == [1, 1]


def test_opening_a_link_takes_no_seat_and_accepting_it_needs_no_account(link):
    visitor = client_of(member("looker"))
    visitor.logout()
    assert "あおい challenges you" in visitor.get(link).text
    assert Duel.objects.get().status == "inviting"
    assert "I'm ready" in visitor.post(link, follow=True).text
    assert sorted(seats(Duel.objects.get(), "player__is_guest")) == [False, True]


def test_a_host_who_follows_their_own_link_is_not_seated_twice(link, owner_client):
    assert owner_client.post(link).url == Duel.objects.get().get_absolute_url()
    assert len(seats(Duel.objects.get(), "player")) == 1


@pytest.mark.parametrize("fate", ["used", "withdrawn", "expired", "blocked", "blocking", "mistyped"])
def test_a_closed_invitation_says_so(link, owner, stranger, today, fate):
    {
        "used": lambda: client_of(member("quick")).post(link),
        "withdrawn": lambda: leave(Duel.objects.get().pk, owner.pk, now=START),
        "expired": lambda: today(START + timedelta(minutes=30)),
        "blocked": lambda: safety.block(owner.pk, stranger.pk),
        "blocking": lambda: safety.block(stranger.pk, owner.pk),
        "mistyped": lambda: Duel.objects.update(token="another"),
    }[fate]()
    assert CLOSED in client_of(stranger).post(link, follow=True).text
    assert not stranger.seats.exists()


def test_a_player_in_a_duel_who_accepts_another_is_sent_back_to_theirs(link, stranger):
    duel = begin(stranger, member("third"))
    page = client_of(stranger).post(link, follow=True)
    assert "You are in a duel already." in page.text
    assert page.context["duel"] == duel


def test_two_friends_who_both_made_a_link_can_use_either(link, stranger):
    friend = client_of(stranger)
    friend.post("/duels/invitations/")
    friend.post(link)
    assert sorted(Duel.objects.values_list("status", flat=True)) == ["cancelled", "seated"]


def test_a_duel_that_does_not_start_in_time_is_called_off_and_frees_both(link, stranger):
    client_of(stranger).post(link)
    take_over((duel := Duel.objects.get()).pk, now=at(600), watching_since=START)
    assert seats(duel, "is_taken", "result", "rating_change") == [(False, "", None)] * 2
    assert "It did not start in time" in client_of(stranger).get(duel.get_absolute_url()).text


def test_a_rematch_has_a_new_topic_and_the_other_player_speaks_first(owner_client, owner, stranger, today):
    last, friend = play(owner, stranger), client_of(stranger)
    address = f"{last.get_absolute_url()}rematch/"
    assert owner_client.post(address).url == owner_client.post(address).url
    for page in (last.get_absolute_url(), "/duels/"):
        assert ["wants a rematch" in each.get(page).text for each in (owner_client, friend)] == [False, True]
    assert client_of(member("third")).post(address).status_code == 404

    rematch = friend.post(address, follow=True).context["duel"]
    assert (rematch.status, seats(rematch, "player")) == ("seated", [stranger.pk, owner.pk])
    assert rematch.topic != last.topic


def test_a_rematch_can_be_asked_for_again_but_not_across_a_block(owner_client, owner, stranger, today):
    address = f"{play(owner, stranger).get_absolute_url()}rematch/"
    first = owner_client.post(address).url
    owner_client.post(f"{first}leave/")
    assert owner_client.post(address).url not in (first, "/duels/")
    safety.block(stranger.pk, owner.pk)
    assert "wants a rematch" not in client_of(stranger).get("/duels/").text
    assert CLOSED in client_of(stranger).post(address, follow=True).text
