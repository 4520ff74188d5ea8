"""Rooms as they are listed."""

from datetime import datetime

from django.db.models import Count, Q, QuerySet

from eavesdrop.models import Member, Room
from eavesdrop.services.access import places_of


def joined_rooms(player_id: int | None, now: datetime) -> QuerySet[Room]:
    return listed(now).filter(pk__in=places_of(player_id).values("room"))


def public_rooms(player_id: int | None, now: datetime) -> QuerySet[Room]:
    """Those that the player could join."""
    rooms = listed(now).filter(is_public=True)
    if player_id is None:
        return rooms
    places = Member.objects.filter(player=player_id).exclude(status=Member.Status.LEFT)
    return rooms.exclude(pk__in=places.values("room"))


def listed(now: datetime) -> QuerySet[Room]:
    """The liveliest first, each with its counts of members: ``size``, and those who are ``here``."""
    joined = Q(members__status=Member.Status.JOINED)
    rooms = Room.objects.select_related("listener").annotate(
        size=Count("members", filter=joined, distinct=True),
        here=Count("members", filter=joined & Q(members__presences__expires_at__gt=now), distinct=True),
    )
    return rooms.order_by("-active_at", "pk")
