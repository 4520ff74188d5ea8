from datetime import timedelta

import pytest

from convdash.players.models import Player
from convdash.players.personal_data import delete_player
from game.models import Race, Run, Ticket
from game.services.duels.races import find_recording
from game.services.starting import start_daily
from tests.support.clock import START, at
from tests.support.duelling import client_of
from tests.support.playing import finish, member, play_turn, start

pytestmark = pytest.mark.django_db

POLL, RACES = "/duels/queue/poll/", "/duels/races/"


def record(player, quality=80, *, now=START):
    return finish(start_daily(player, now=now), quality, text="録音された言葉です")


def test_after_fifteen_seconds_a_race_and_a_solo_run_are_offered_and_the_search_goes_on(
    owner_client, stranger, today
):
    record(stranger)
    owner_client.post("/duels/queue/")
    today(at(14.9))
    assert "Race a recording" not in owner_client.post(POLL).text
    today(at(15))
    offers = owner_client.post(POLL).text
    assert f'action="{RACES}"' in offers
    assert 'action="/runs/"' in offers
    assert Ticket.objects.get().seen_at == at(15)


def test_with_no_recording_today_the_offer_says_so(owner_client, stranger, today):
    record(stranger, now=START - timedelta(days=1))
    owner_client.post("/duels/queue/")
    today(at(15))
    offers = owner_client.post(POLL).text
    assert "there is no recording to race" in offers
    assert RACES not in offers
    assert "there is no recording to race" in owner_client.post(RACES, follow=True).text
    assert Run.objects.count() == 1


def test_a_race_is_marked_and_shows_scores_alone_and_only_as_far_as_the_player_has_come(
    owner_client, owner, stranger, today
):
    recording = record(stranger, 50)
    page = owner_client.post(RACES, follow=True)
    run = owner.runs.get()
    assert run.daily == recording.daily
    assert "not a live player" in page.text

    own = play_turn(run, 90).total
    laps = owner_client.get(f"{RACES}{run.pk}/")
    assert (laps.context["laps"].own, laps.context["laps"].recorded) == ([own], [recording.score])
    assert client_of(stranger).get(f"{RACES}{run.pk}/").status_code == 404

    result = owner_client.get(finish(run, 90).get_absolute_url()).text
    assert "You beat the recording!" in result
    assert not [word for word in ("れん", "録音された") if word in page.text + laps.text + result]


def test_the_recording_is_the_nearest_in_level_that_is_neither_hidden_struck_nor_ones_own(owner):
    finish(start(owner), 50)
    own = record(owner, 50)
    assert find_recording(owner, now=START) == own
    record(member("hidden", is_hidden=True), 50)
    Run.objects.filter(pk=record(member("struck"), 50).pk).update(is_struck=True)
    record(member("far"), 100)
    near = record(member("near"), 60)
    assert find_recording(owner, now=START) == near


def test_a_race_outlives_the_account_that_was_recorded(owner_client, stranger, today):
    score = record(stranger).score
    owner_client.post(RACES)
    delete_player(stranger)
    assert Race.objects.get().totals == [score] * 10


def test_a_guest_is_asked_to_sign_up_as_for_the_challenge_itself(stranger, today):
    record(stranger)
    guest = client_of(Player.objects.create_user("guest-1", is_guest=True))
    assert "needs an account" in guest.post(RACES, follow=True).text
    assert not Race.objects.exists()
