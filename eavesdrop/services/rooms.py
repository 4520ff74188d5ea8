"""Opening a room, changing it and closing it."""

from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from convdash.players.models import Player
from eavesdrop.models import Listener, Room
from eavesdrop.models.rooms import new_invitation
from eavesdrop.services import listening
from eavesdrop.services.access import lock_place, rooms_owned_by
from eavesdrop.services.members import join, require_owner
from eavesdrop.services.news import News, lock_room, number, room_changed
from eavesdrop.topics import draw_topic

MAX_ROOMS_OWNED = 20
SETTINGS = ("name", "topic", "is_public", "admits_guests", "retention_days")


@transaction.atomic
def open_room(
    owner: Player, *, name: str, member_name: str, now: datetime, topic: str = "", is_public: bool = False
) -> Room:
    Player.objects.select_for_update().get(pk=owner.pk)
    if rooms_owned_by(owner.pk).count() >= MAX_ROOMS_OWNED:
        message = _("You may own %(limit)d rooms at most. Delete one first.")
        raise ValidationError(message, code="too_many_rooms", params={"limit": MAX_ROOMS_OWNED})
    room = Room.objects.create(
        listener=Listener.objects.create(),
        owner=owner,
        name=name,
        topic=topic or draw_topic(),
        is_public=is_public,
        created_at=now,
        active_at=now,
    )
    join(room.pk, owner, name=member_name, now=now)
    return room


@transaction.atomic
def change_room(changed: Room, listener: Listener, *, now: datetime) -> News:
    """Store the settings of two edited rows, and nothing else of them: the talk has moved on since."""
    room = lock_room(changed.pk)
    for field in SETTINGS:
        setattr(room, field, getattr(changed, field))
    room.save(update_fields=SETTINGS)
    room.listener = listening.adjust(
        room.listener_id,
        name=listener.name,
        is_on=listener.is_on,
        interval_minutes=listener.interval_minutes,
        sponsor_id=listener.sponsor_id,
        now=now,
    )
    return room_changed(room)


@transaction.atomic
def change_topic(room_id: UUID, player_id: int) -> News:
    room = require_owner(lock_place(room_id, player_id)).room
    room.topic = draw_topic(unlike=room.topic)
    room.save(update_fields=["topic"])
    return room_changed(room)


def renew_invitation(room_id: UUID) -> None:
    Room.objects.filter(pk=room_id).update(invitation=new_invitation())


@transaction.atomic
def close_room(room_id: UUID) -> News:
    room = lock_room(room_id)
    news = number(room, "reset")
    room.listener.delete()  # The room, and all that is in it, goes with its listener.
    return news
