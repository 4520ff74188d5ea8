"""Who may see what, for pages and sockets alike. To anyone else a room does not exist."""

from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet

from convdash.players.models import Player
from convdash.prepared import prepared, single
from eavesdrop.models import Member, Room
from eavesdrop.services.news import lock_room


def places_of(player_id: int | None) -> QuerySet[Member]:
    if player_id is None:
        return Member.objects.none()
    return Member.objects.filter(player=player_id, player__is_active=True, status=Member.Status.JOINED)


def rooms_owned_by(player_id: int | None) -> QuerySet[Room]:
    return Room.objects.none() if player_id is None else Room.objects.filter(owner=player_id)


def rooms_overseen_by(user: Player | AnonymousUser) -> QuerySet[Room]:
    return Room.objects.all() if user.is_staff else rooms_owned_by(user.pk)


def place_in(room_id: UUID, player_id: int | None) -> Member:
    """Raises ``Member.DoesNotExist``."""
    return single(_place(room_id, player_id), Member)


def lock_place(room_id: UUID, player_id: int) -> Member:
    """Read after the lock is taken, so that a mute or a ban that has committed is always seen."""
    room = lock_room(room_id)
    member = place_in(room_id, player_id)
    member.room = room
    return member


@prepared
def _place(room_id: UUID, player_id: int | None) -> QuerySet[Member]:
    return places_of(player_id).filter(room=room_id)
