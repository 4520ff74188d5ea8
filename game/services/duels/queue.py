"""Finding an opponent among those who are waiting."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q

from game.duels.matching import GONE_AFTER, Seeker, choose_opponent
from game.duels.terms import READY_AFTER_QUEUE
from game.models import Duel, Ticket
from game.services.duels.invitations import withdraw_invitation
from game.services.duels.matches import current_duel
from game.services.duels.ratings import rating_of
from game.services.duels.safety import shunned_ids
from game.services.duels.seating import AlreadyDuellingError, call_to_ready, new_match, take_seat


def join_queue(player_id: int, *, now: datetime) -> None:
    withdraw_invitation(player_id, now=now)
    if current_duel(player_id):
        raise AlreadyDuellingError
    place = {"rating": rating_of(player_id), "joined_at": now, "seen_at": now}
    Ticket.objects.update_or_create(player_id=player_id, defaults=place)


def leave_queue(player_id: int) -> None:
    Ticket.objects.filter(player=player_id).delete()


@transaction.atomic
def look_for_opponent(player_id: int, *, now: datetime) -> Duel | Ticket | None:
    """The player's duel if they now have one, else their place in the queue if they have that."""
    # Always in one order, so that two processes which would choose each other take turns.
    present = Ticket.objects.filter(Q(seen_at__gt=now - GONE_AFTER) | Q(player=player_id))
    tickets = {ticket.pk: ticket for ticket in present.select_for_update().order_by("pk")}
    if (duel := current_duel(player_id)) or player_id not in tickets:
        return duel
    own = tickets[player_id]
    own.seen_at = now
    own.save(update_fields=["seen_at"])

    free = Ticket.objects.filter(pk__in=tickets.keys() - shunned_ids(player_id), player__is_active=True)
    others = free.exclude(player__seats__is_taken=True)
    opponent = choose_opponent(_seeker(own), map(_seeker, others), now=now)
    if opponent is None:
        return own
    try:
        return _pair([player_id, opponent.player_id], now=now)
    except AlreadyDuellingError:  # One of them has just taken up an invitation.
        return own


def count_waiting(*, besides: int | None, now: datetime) -> int:
    return Ticket.objects.filter(seen_at__gt=now - GONE_AFTER).exclude(player=besides).count()


@transaction.atomic
def _pair(player_ids: list[int], *, now: datetime) -> Duel:
    match = new_match(player_ids, now=now)
    for player_id in player_ids:
        take_seat(match, player_id)
    call_to_ready(match, within=READY_AFTER_QUEUE, now=now)
    return match.duel


def _seeker(ticket: Ticket) -> Seeker:
    return Seeker(ticket.pk, ticket.rating, ticket.joined_at)
