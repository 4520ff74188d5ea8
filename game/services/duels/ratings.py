"""A player's rating and record. Both are read from their seats; the leaderboard holds a copy."""

from collections import Counter
from datetime import datetime

from django.db.models import QuerySet

from convdash.clock import site_day
from game.duels.rating import FIRST_RATING, MEETINGS_REMEMBERED, Result, rating_change, why_unrated
from game.judges.verdict import Engine
from game.models import Seat, Standing
from game.ranking import Kind, Period, board_key
from game.services.duels.matches import Match


def rating_of(player_id: int) -> int:
    last = Seat.objects.filter(player=player_id).exclude(rating_change=None).order_by("pk").last()
    return last.rating_after if last else FIRST_RATING


def record_of(player_id: int, *, against: int | None = None) -> dict[str, int]:
    results = Counter(_decided(player_id, against).values_list("result", flat=True))
    return {result.value: results[result] for result in Result}


def why_unrated_now(match: Match, seat: Seat, *, now: datetime) -> str:
    """Why this duel would not move this player's rating, if it would not."""
    other = match.facing(seat)
    player, opponent = seat.player, other.player if other else None
    if player is None:
        return ""
    recent = _decided(player.pk, opponent.pk).filter(unrated="") if opponent else Seat.objects.none()
    reason = why_unrated(
        meetings=recent.filter(duel__ended_at__gt=now - MEETINGS_REMEMBERED).count(),
        is_guest=player.is_guest,
        against_guest=bool(opponent and opponent.is_guest),
        was_judged=all(line.result.get("judge") != Engine.NONE for line in match.lines),
    )
    return reason or ""


def rate(match: Match, *, now: datetime) -> None:
    """Move both ratings by the results that the seats have just been given."""
    for seat, other in (match.seats, match.seats[::-1]):
        seat.unrated = why_unrated_now(match, seat, now=now)
        if seat.player and not seat.unrated:
            seat.rating_change = rating_change(seat.rating, other.rating, Result(seat.result))
            Standing.objects.update_or_create(
                board=board_key(Kind.DUEL, Period.ALL, site_day(now), None),
                player=seat.player,
                defaults={"value": seat.rating_after, "achieved_at": now, "is_listed": seat.player.is_listed},
            )


def _decided(player_id: int, against: int | None) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player=player_id).exclude(result="")
    return seats.filter(duel__seats__player=against) if against else seats
