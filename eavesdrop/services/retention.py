"""Messages are kept for as long as their room says, and nothing about them is kept longer."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from eavesdrop.models import Message, Presence, Room
from eavesdrop.services import listening
from eavesdrop.services.news import News, number

BATCH = 500
"""Messages deleted in one transaction, during which every socket of the process waits."""


def rooms_with_expired_messages(now: datetime) -> list[UUID]:
    rooms: list[UUID] = []
    for days in Room.objects.values_list("retention_days", flat=True).distinct():
        expired = Message.objects.filter(room__retention_days=days, at__lt=now - timedelta(days=days))
        rooms += expired.values_list("room", flat=True).distinct()
    return rooms


@transaction.atomic
def expire_batch(room_id: UUID, *, now: datetime) -> News | None:
    """None once there is nothing left to delete."""
    room = Room.objects.select_for_update().filter(pk=room_id).first()
    if room is None:
        return None
    expired = room.messages.filter(at__lt=now - timedelta(days=room.retention_days)).order_by("pk")
    last = max(expired.values_list("pk", flat=True)[:BATCH], default=None)
    if last is None:
        return None
    room.messages.filter(pk__lte=last).delete()
    listening.expire(room.listener_id, up_to=last, before=now)
    return number(room, "expired", up_to=last)


def tidy(now: datetime) -> None:
    Presence.objects.filter(expires_at__lte=now).delete()
    listening.tidy(now)
