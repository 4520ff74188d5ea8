"""Who is at the table: getting ready, dropping out, coming back, and the server's own absences."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from game.duels.terms import PAUSE_LASTS
from game.models import Duel
from game.services.duels.lines import open_turn
from game.services.duels.matches import Match, lock_match, save_match


@transaction.atomic
def check_in(
    duel_id: UUID, player_id: int, *, now: datetime, watching_since: datetime, ready: bool = False
) -> None:
    """Note that a player is connected, and start or resume play if they were the last to be waited for."""
    match = lock_match(duel_id)
    duel, seat = match.duel, match.seat_of(player_id)
    paused = pause_after_outage(match, now=now, watching_since=watching_since)
    if duel.ended_at or not (paused or seat.away_since or (ready and not seat.is_ready)):
        return
    seat.away_since = None
    seat.is_ready |= ready
    is_waiting = duel.status in (Duel.Status.SEATED, Duel.Status.PAUSED)
    if is_waiting and all(each.is_ready and not each.away_since for each in match.seats):
        duel.status, duel.watched_from = Duel.Status.PLAYING, now
        if match.unjudged:
            duel.expires_at = now  # Its judge's lease went with the old server.
        else:
            open_turn(duel, now=now)
    save_match(match)


@transaction.atomic
def step_away(duel_id: UUID, player_id: int, *, now: datetime) -> None:
    """A socket closed. If the player has another, it hears of this and checks in again."""
    match = lock_match(duel_id)
    seat = match.seat_of(player_id)
    if not match.duel.ended_at and not seat.away_since:
        seat.away_since = now
        save_match(match)


def pause_after_outage(match: Match, *, now: datetime, watching_since: datetime) -> bool:
    """Stop a duel that was under way before the last outage ended, until both players are back."""
    duel = match.duel
    if duel.status != Duel.Status.PLAYING or (duel.watched_from or now) >= watching_since:
        return False
    duel.status, duel.opened_at, duel.expires_at = Duel.Status.PAUSED, None, now + PAUSE_LASTS
    for seat in match.seats:
        seat.away_since = now
    return True
