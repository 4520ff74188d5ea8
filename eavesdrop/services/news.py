"""What a room's sockets are told. Each change takes the room's lock and the next number."""

from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer
from django.db import transaction
from django.db.models import QuerySet

from convdash.japanese.cleaning import clean_line, shorten
from convdash.prepared import prepared, single, update
from eavesdrop.models import Member, Message, Room

QUOTE_LENGTH = 60

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class News:
    room_id: UUID
    event: Json


def lock_room(room_id: UUID) -> Room:
    return single(_locked(room_id), Room)


@prepared
def _locked(room_id: UUID) -> QuerySet[Room]:
    return Room.objects.select_for_update().filter(pk=room_id)


def number(room: Room, kind: str, /, **content: object) -> News:
    """Save a locked room, as one change further on."""
    room.seq += 1
    update(room, "seq", "active_at")
    return News(room.pk, {"type": kind, "seq": room.seq, **content})


def room_changed(room: Room) -> News:
    return number(room, "room", **describe_room(room))


def group_of(room_id: UUID) -> str:
    return f"room.{room_id.hex}"


def layer() -> BaseChannelLayer:
    configured = get_channel_layer()
    assert configured is not None
    return configured


async def publish(news: News) -> None:
    await layer().group_send(group_of(news.room_id), {"type": "room.news", "event": news.event})


def publish_on_commit(news: News) -> None:
    """For views and admin. A socket that misses it catches up at its next heartbeat."""
    transaction.on_commit(partial(async_to_sync(publish), news), robust=True)


def describe_room(room: Room) -> Json:
    listener, members = room.listener, room.members.filter(status=Member.Status.JOINED).order_by("pk")
    endpoint = listener.endpoint
    return {
        "room": {"name": room.name, "topic": room.topic, "retention_days": room.retention_days},
        "listener": {
            "name": listener.name,
            "is_on": listener.is_on,
            "llm": {"model": endpoint.model, "host": endpoint.host} if endpoint else None,
        },
        "members": [
            {
                "id": member.pk,
                "player": member.player_id,
                "name": member.name,
                "is_owner": member.player_id == room.owner_id,
                "is_muted": member.is_muted,
            }
            for member in members
        ],
    }


def describe_message(message: Message) -> Json:
    quoted = message.reply_to
    return {
        **_said(message, message.text),
        "at": message.at.isoformat(),
        "key": message.key,
        "reply_to": _said(quoted, shorten(clean_line(quoted.text), QUOTE_LENGTH)) if quoted else None,
        **({"reason": message.reason, "judge": message.judge} if message.is_listener else {}),
    }


def _said(message: Message, text: str) -> Json:
    return {
        "id": message.pk,
        "member": message.member_id,
        "player": message.member.player_id if message.member else None,
        "author": message.author,
        "text": text,
        "is_deleted": message.is_deleted,
    }
