"""Duels with someone in particular: by a link, or as a rematch."""

import secrets
from datetime import datetime
from uuid import UUID

from django.db import transaction

from game.duels.terms import READY_AFTER_INVITATION, REMATCH_LASTS
from game.models import Duel, Seat
from game.services.duels.ending import call_off
from game.services.duels.matches import Match, current_duel, lock_match, save_match
from game.services.duels.safety import shunned_ids
from game.services.duels.seating import call_to_ready, new_match, take_seat


class InvitationClosedError(Exception):
    """Used, withdrawn, expired or barred by a block. Which of them is no business of the caller's."""


@transaction.atomic
def invite(player_id: int, *, now: datetime) -> Duel:
    match = new_match([player_id], now=now, token=secrets.token_urlsafe(16))
    take_seat(match, player_id)
    save_match(match)
    return match.duel


def host_of(duel: Duel, *, guest_id: int | None, now: datetime) -> Seat:
    """Who is waiting, if the invitation is open to this player."""
    host = duel.seats.select_related("player").filter(player__is_active=True).first()
    is_open = duel.status == Duel.Status.INVITING and duel.expires_at is not None and now < duel.expires_at
    if host is None or not is_open or host.player_id in {guest_id, *shunned_ids(guest_id)}:
        raise InvitationClosedError
    return host


def accept(duel: Duel, player_id: int, *, now: datetime) -> Duel:
    host_of(duel, guest_id=player_id, now=now)
    # In a transaction of its own: two friends who accept each other's links must not hold both locks.
    withdraw_invitation(player_id, now=now)
    with transaction.atomic():
        return _join(lock_match(duel.pk), player_id, now=now)


@transaction.atomic
def withdraw_invitation(player_id: int, *, now: datetime) -> None:
    """Free a player for another duel, if all that holds them is an invitation that no one has taken."""
    if duel := current_duel(player_id):
        match = lock_match(duel.pk)
        if match.duel.status == Duel.Status.INVITING:
            call_off(match, Duel.Ending.LEFT, now=now)


@transaction.atomic
def ask_for_rematch(duel_id: UUID, player_id: int, *, now: datetime) -> Duel:
    """Offer the opponent another duel, or take up their offer. The other player speaks first this time."""
    last = lock_match(duel_id)
    seat = last.seat_of(player_id)
    opponent_id = (other := last.facing(seat)) and other.player_id
    if last.duel.status != Duel.Status.FINISHED or not opponent_id or opponent_id in shunned_ids(player_id):
        raise InvitationClosedError
    if offer := Duel.objects.filter(rematch_of=duel_id, ended_at=None).first():
        if offer.seats.filter(player=player_id).exists():
            return offer
        return _join(lock_match(offer.pk), player_id, now=now)
    Duel.objects.filter(rematch_of=duel_id).update(rematch_of=None)
    match = new_match([player_id, opponent_id], now=now, lasts=REMATCH_LASTS, rematch_of=last.duel)
    take_seat(match, player_id, position=1 - seat.position)
    save_match(match)
    save_match(last)  # So that the opponent's result page shows the offer.
    return match.duel


def rematch_offered_to(player_id: int | None) -> Duel | None:
    if player_id is None:
        return None
    offers = Duel.objects.filter(status=Duel.Status.INVITING, rematch_of__seats__player=player_id)
    return offers.exclude(seats__player__in=[player_id, *shunned_ids(player_id)]).first()


def _join(match: Match, player_id: int, *, now: datetime) -> Duel:
    host_of(match.duel, guest_id=player_id, now=now)
    take_seat(match, player_id)
    call_to_ready(match, within=READY_AFTER_INVITATION, now=now)
    return match.duel
