"""What the two players thought of each other. It is shown beside the result, and never enters it."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from django.db import transaction

from game.models import Seat
from game.services.duels.matches import Match, lock_match, save_match


@transaction.atomic
def rate_opponent(duel_id: UUID, player_id: int, stars: Mapping[str, int], *, now: datetime) -> bool:
    """Once, and only while neither has seen the other's."""
    match = lock_match(duel_id)
    duel, seat = match.duel, match.seat_of(player_id)
    if not duel.takes_peer_ratings or seat.stars_given or now >= (duel.expires_at or now):
        return False
    seat.stars_given = dict(stars)
    if all(each.stars_given for each in match.seats):
        duel.expires_at = None
    save_match(match)
    return True


def stars_received(match: Match, seat: Seat) -> dict[str, int]:
    """The only way to an opponent's rating, so that nothing shows it early."""
    other = match.facing(seat)
    return dict(other.stars_given) if other and not match.duel.takes_peer_ratings else {}
