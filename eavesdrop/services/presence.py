"""Who has a room open. It is stored, so that every process gives the same answer."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from convdash.prepared import prepared, single
from eavesdrop.models import Member, Presence
from eavesdrop.services.access import lock_place, places_of
from eavesdrop.services.news import News

HEARTBEAT = timedelta(seconds=30)
LIFE = 2.5 * HEARTBEAT


@transaction.atomic
def arrive(room_id: UUID, player_id: int, *, socket: str, now: datetime) -> News:
    member = lock_place(room_id, player_id)
    Presence.objects.update_or_create(socket=socket, defaults={"member": member, "expires_at": now + LIFE})
    return who_is_here(room_id, now)


def stay(room_id: UUID, player_id: int, *, socket: str, now: datetime) -> tuple[int, News]:
    """Renew a socket's presence. Also returns the room's ``seq``, in case the layer dropped the last news."""
    (seq,) = single(_seq(room_id, player_id), Member)
    if Presence.objects.filter(socket=socket).update(expires_at=now + LIFE):
        return seq, who_is_here(room_id, now)
    return seq, arrive(room_id, player_id, socket=socket, now=now)


def depart(room_id: UUID, *, socket: str, now: datetime) -> News:
    Presence.objects.filter(socket=socket).delete()
    return who_is_here(room_id, now)


def who_is_here(room_id: UUID, now: datetime) -> News:
    return News(room_id, {"type": "presence", "members": sorted({pk for (pk,) in _here(room_id, now)})})


@prepared
def _here(room_id: UUID, now: datetime) -> QuerySet[Member, tuple[int]]:
    here = Member.objects.filter(room=room_id, status=Member.Status.JOINED, presences__expires_at__gt=now)
    return here.values_list("pk")


@prepared
def _seq(room_id: UUID, player_id: int) -> QuerySet[Member, tuple[int]]:
    return places_of(player_id).filter(room=room_id).values_list("room__seq")
