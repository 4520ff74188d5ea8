"""Finding a duel, locking it and announcing that it has changed."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import QuerySet

from game.duels.dead_ends import Trouble
from game.duels.terms import AWAY_LIMIT
from game.models import Duel, DuelLine, Seat


@dataclass(frozen=True, slots=True)
class Match:
    """A duel with everything in it."""

    duel: Duel
    seats: list[Seat]
    lines: list[DuelLine]

    def seat_of(self, player_id: int | None) -> Seat:
        for seat in self.seats:
            if seat.player_id == player_id:
                return seat
        raise Seat.DoesNotExist

    def facing(self, seat: Seat) -> Seat | None:
        return next((other for other in self.seats if other != seat), None)

    def lines_of(self, seat: Seat) -> list[DuelLine]:
        return [line for line in self.lines if line.seat_id == seat.pk]

    def may_call_lifeline(self, seat: Seat) -> bool:
        """Once a duel, in the player's own turn, on a line that has brought none."""
        has_called = any(line.trouble == Trouble.CALLED and line.seat_id != seat.pk for line in self.lines)
        is_answering = self.duel.opened_at is not None and self.speaker == seat and bool(self.lines)
        return is_answering and not has_called and not self.lines[-1].lifeline

    @property
    def unjudged(self) -> DuelLine | None:
        return next((line for line in self.lines if line.points is None), None)

    @property
    def turn(self) -> int:
        """The number of the turn that is open, or being judged."""
        return min(1 + sum(line.points is not None for line in self.lines), self.duel.turn_count)

    @property
    def speaker(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.position == (self.turn - 1) % 2), None)


def duels_of(player_id: int | None) -> QuerySet[Duel]:
    """The only way to a duel for pages and sockets alike, so that a stranger finds nothing."""
    # Filtering on None would find the seats of deleted players.
    return Duel.objects.filter(seats__player=player_id) if player_id else Duel.objects.none()


def current_duel(player_id: int | None) -> Duel | None:
    return duels_of(player_id).filter(ended_at=None).first()


def lock_match(duel_id: UUID) -> Match:
    duel = Duel.objects.select_for_update().get(pk=duel_id)
    return Match(duel, list(duel.seats.select_related("player").order_by("position")), list(duel.lines.all()))


@transaction.atomic
def snapshot(duel_id: UUID) -> Match:
    return lock_match(duel_id)


def group_of(duel_id: UUID) -> str:
    return f"duel.{duel_id.hex}"


def save_match(match: Match) -> None:
    """Store a locked duel and its seats, and tell its sockets once that is committed."""
    duel = match.duel
    duel.seq += 1
    duel.due_at = _next_deadline(match)
    duel.save()
    for seat in match.seats:
        seat.save()
    transaction.on_commit(lambda: _announce(duel.pk, duel.seq), robust=True)


def _next_deadline(match: Match) -> datetime | None:
    moments = [match.duel.expires_at] if match.duel.expires_at else []
    if match.duel.status == Duel.Status.PLAYING:
        moments += [seat.away_since + AWAY_LIMIT for seat in match.seats if seat.away_since]
    return min(moments, default=None)


def _announce(duel_id: UUID, seq: int) -> None:
    layer = get_channel_layer()
    assert layer is not None
    async_to_sync(layer.group_send)(group_of(duel_id), {"type": "duel.changed", "seq": seq})
