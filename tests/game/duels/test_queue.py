from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import IntegrityError, connections, transaction

from game.models import Duel, Seat, Ticket
from game.services.duels import invitations, safety
from game.services.duels.queue import join_queue, look_for_opponent
from game.services.duels.seating import AlreadyDuellingError
from tests.support.clock import START, at
from tests.support.duelling import begin, client_of, play, seats
from tests.support.playing import member

pytestmark = pytest.mark.django_db

POLL = "/duels/queue/poll/"


def queue(player, rating=1000, *, now=START):
    join_queue(player.pk, now=now)
    Ticket.objects.filter(player=player).update(rating=rating)
    return player


def opponent_of(player, *, now=START):
    found = look_for_opponent(player.pk, now=now)
    return found.seats.exclude(player=player).get().player if isinstance(found, Duel) else None


def at_once(*jobs):
    """Each on a connection of its own, as in separate processes."""
    together = Barrier(len(jobs))

    def run(job):
        try:
            together.wait(20)
            return job()
        except (AlreadyDuellingError, invitations.InvitationClosedError):
            return None
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_the_nearest_rating_is_met_first_and_both_leave_the_queue(owner):
    far, near = queue(member("far"), 1080), queue(member("near"), 1010)
    assert opponent_of(queue(owner)) == near
    assert opponent_of(near) == owner
    assert Ticket.objects.get().player == far


def test_a_distant_rating_is_met_after_a_wait(owner, stranger):
    queue(owner), queue(stranger, 1250)
    assert [opponent_of(player, now=at(5)) for player in (owner, stranger)] == [None, None]
    assert opponent_of(owner, now=at(8)) == stranger


def test_a_player_queues_at_the_rating_that_they_have_earned(owner, stranger):
    play(owner, stranger)
    join_queue(owner.pk, now=START)
    assert Ticket.objects.get().rating == 1016


def test_two_tabs_of_one_player_are_not_matched(owner):
    assert opponent_of(queue(queue(owner))) is None
    assert Ticket.objects.count() == 1


def test_a_closed_page_is_not_matched_until_it_asks_again(owner, stranger):
    queue(stranger)
    assert opponent_of(queue(owner, now=at(9)), now=at(9)) is None
    assert opponent_of(stranger, now=at(10)) == owner


def test_a_block_keeps_two_players_apart_whoever_asks(owner, stranger):
    safety.block(owner.pk, stranger.pk)
    queue(owner), queue(stranger)
    assert [opponent_of(player) for player in (owner, stranger)] == [None, None]


def test_a_banned_player_is_not_matched(owner):
    queue(member("banned", is_active=False))
    assert opponent_of(queue(owner)) is None


def test_a_player_in_a_duel_cannot_queue_but_one_with_an_unanswered_invitation_can(owner, stranger):
    unanswered = invitations.invite(owner.pk, now=START)
    queue(owner)
    unanswered.refresh_from_db()
    assert unanswered.status == "cancelled"
    begin(owner, stranger)
    with pytest.raises(AlreadyDuellingError):
        queue(owner)


def test_the_database_refuses_a_second_duel_a_duel_with_oneself_and_a_third_seat(owner, stranger):
    begin(owner, stranger)
    other = invitations.invite((host := member("host")).pk, now=START)
    other.seats.update(position=0)
    for player, position, is_taken in [(owner, 1, True), (host, 1, False), (member("third"), 2, True)]:
        with pytest.raises(IntegrityError), transaction.atomic():
            Seat.objects.create(duel=other, player=player, position=position, is_taken=is_taken)


@pytest.mark.django_db(transaction=True)
def test_players_who_all_look_at_once_get_one_duel_each():
    players = [queue(member(name)) for name in "abcdef"]
    found = at_once(*(lambda pk=player.pk: look_for_opponent(pk, now=START) for player in players))
    assert sorted(Seat.objects.values_list("player", flat=True)) == [player.pk for player in players]
    assert [len(seats(duel, "player")) for duel in {*found}] == [2, 2, 2]


@pytest.mark.django_db(transaction=True)
def test_of_two_invitations_and_the_queue_at_once_a_player_gets_one(owner):
    links = [invitations.invite(member(name).pk, now=START) for name in "ab"]
    queue(owner), (waiter := queue(member("c")))
    accepting = [lambda duel=duel: invitations.accept(duel, owner.pk, now=START) for duel in links]
    at_once(*accepting, lambda: look_for_opponent(waiter.pk, now=START))
    assert Seat.objects.filter(player=owner).count() == Duel.objects.filter(status="seated").count() == 1


@pytest.mark.django_db(transaction=True)
def test_of_several_who_accept_one_invitation_at_once_one_is_seated(owner):
    duel, guests = invitations.invite(owner.pk, now=START), [member(name) for name in "abc"]
    found = at_once(*(lambda pk=guest.pk: invitations.accept(duel, pk, now=START) for guest in guests))
    assert (found.count(None), duel.seats.count()) == (2, 2)


def test_a_visitor_waits_as_a_guest_and_is_sent_to_the_duel(client, owner, today):
    assert "Looking for an opponent" in client.post("/duels/queue/", follow=True).text
    assert "HX-Redirect" not in client.post(POLL)
    assert "Waiting now: 1" in client_of(owner).get("/duels/").text
    queue(owner)
    assert client.post(POLL)["HX-Redirect"] == Duel.objects.get().get_absolute_url()


def test_a_player_who_stops_looking_is_not_matched(owner_client, stranger, today):
    owner_client.post("/duels/queue/")
    owner_client.post("/duels/queue/leave/")
    assert opponent_of(queue(stranger)) is None
    assert owner_client.post(POLL)["HX-Redirect"] == owner_client.get("/duels/queue/").url == "/duels/"
