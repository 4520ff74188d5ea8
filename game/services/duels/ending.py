"""Ending a duel: with a winner, or with none."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from convdash.progress.services import award
from convdash.progress.tallies import Count
from game.duels.rating import Result, result_of
from game.duels.terms import PEER_RATING_LASTS, WIN_XP
from game.models import Duel, Seat
from game.services.duels.matches import Match, lock_match, save_match
from game.services.duels.ratings import rate


@transaction.atomic
def leave(duel_id: UUID, player_id: int, *, now: datetime) -> None:
    match = lock_match(duel_id)
    walk_out(match, match.seat_of(player_id), now=now)


def walk_out(match: Match, seat: Seat, *, now: datetime) -> None:
    """Forfeit a duel that is being played. Before it starts, and while it is paused, leaving is free."""
    if match.duel.status == Duel.Status.PLAYING:
        finish(match, Duel.Ending.LEFT, forfeiter=seat, now=now)
    elif not match.duel.ended_at:
        call_off(match, Duel.Ending.LEFT, now=now)


def finish(match: Match, ending: Duel.Ending, *, now: datetime, forfeiter: Seat | None = None) -> None:
    for seat, other in (match.seats, match.seats[::-1]):
        if forfeiter:
            seat.result = Result.LOST if seat == forfeiter else Result.WON
        else:
            seat.result = result_of(seat.points, other.points)
    rate(match, now=now)
    _close(match, Duel.Status.FINISHED, ending, now=now)


def call_off(match: Match, ending: Duel.Ending, *, now: datetime) -> None:
    """No one wins and no rating moves. What was scored still earns its XP."""
    _close(match, Duel.Status.CANCELLED, ending, now=now)


def _close(match: Match, status: Duel.Status, ending: Duel.Ending, *, now: datetime) -> None:
    duel, was_played = match.duel, ending == Duel.Ending.PLAYED
    duel.status, duel.ending, duel.ended_at, duel.opened_at = status, ending, now, None
    duel.expires_at = now + PEER_RATING_LASTS if was_played else None
    for seat in match.seats:
        seat.is_taken, seat.away_since = False, None
        earned = sum(line.result.get("xp", 0) for line in match.lines_of(seat))
        # Neither a forfeit nor a duel of nothing but dead ends is worth arranging.
        if earned and seat.player_id:
            won = was_played and seat.result == Result.WON
            seat.xp = earned + WIN_XP * won
            seen = {"game.duels": Count(int(was_played)), "game.duel_wins": Count(int(won))}
            award(seat.player_id, cause=f"duel:{duel.pk}", xp=seat.xp, now=now, statistics=seen)
    save_match(match)
