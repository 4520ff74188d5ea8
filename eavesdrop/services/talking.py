"""Storing what is said, by members and by the listener."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from convdash.prepared import insert, prepared
from eavesdrop.listener import talk
from eavesdrop.models import Member, Message, Room
from eavesdrop.models.messages import MAX_MESSAGE_LENGTH
from eavesdrop.services import listening
from eavesdrop.services.access import lock_place
from eavesdrop.services.news import News, describe_message, lock_room, number

RATE = 10
RATE_PERIOD = timedelta(seconds=10)


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    news: News | None = None
    """None if it had been stored before."""
    is_heard: bool = False


def clean_message(text: str) -> str:
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(clean_line, text.splitlines()))).strip()
    if not text:
        raise ValidationError(_("Type a message first."), code="empty")
    if len(text) > MAX_MESSAGE_LENGTH:
        message = _("A message may have %(limit)d characters at most; this one has %(length)d.")
        raise ValidationError(message, "too_long", {"limit": MAX_MESSAGE_LENGTH, "length": len(text)})
    return text


@transaction.atomic
def say(
    room_id: UUID, player_id: int, *, text: str, key: str, now: datetime, reply_to: int | None = None
) -> Stored:
    member = lock_place(room_id, player_id)
    sent = dict(_repeated_or_recent(member.pk, key, now - RATE_PERIOD))
    if key in sent:
        return Stored(sent[key])
    _check_may_speak(member, sent_lately=len(sent))
    message = Message(member=member, author=member.name, text=clean_message(text), key=key, at=now)
    news = _store(member.room, message, reply_to)
    return Stored(message.pk, news, listening.hear(member.room.listener_id, now=now))


@transaction.atomic
def post_reply(room_id: UUID, draft: listening.Draft, *, now: datetime) -> Stored | None:
    """None if it has been overtaken. Under the room's lock, no one can speak between the check and this."""
    room = lock_room(room_id)
    if draft.is_overtaken():
        return None
    decision = draft.decision
    message = Message(
        author=draft.listener.name, text=draft.text, reason=decision.reason, judge=decision.judge, at=now
    )
    news = _store(room, message, draft.reply_to)
    return Stored(message.pk, news)


def read_window(room_id: UUID) -> list[talk.Message]:
    return [
        talk.Message(pk, at, author, text, is_listener=member is None, reply_to=reply_to)
        for pk, at, author, text, member, reply_to in reversed(_latest(room_id))
    ]


@prepared
def _latest(room_id: UUID) -> QuerySet[Message, Any]:
    latest = Message.objects.filter(room=room_id, is_deleted=False).order_by("-pk")[: talk.WINDOW]
    return latest.values_list("pk", "at", "author", "text", "member", "reply_to")


@prepared
def _repeated_or_recent(member_id: int, key: str, since: datetime) -> QuerySet[Message, tuple[str, int]]:
    sent = Message.objects.filter(Q(member=member_id, key=key) | Q(member=member_id, at__gt=since))
    return sent.values_list("key", "pk")


def _check_may_speak(member: Member, *, sent_lately: int) -> None:
    if member.is_muted:
        raise ValidationError(_("The owner has muted you. You can still read."), code="muted")
    if sent_lately >= RATE:
        raise ValidationError(_("You are sending too fast. Wait a few seconds."), code="rate")


def _store(room: Room, message: Message, reply_to: int | None) -> News:
    if reply_to:
        # What it answers may have expired while it was typed, which is no reason to refuse it.
        message.reply_to = room.messages.select_related("member").filter(pk=reply_to).first()
    message.room, room.active_at = room, message.at
    insert(message)
    return number(room, "message", message=describe_message(message))
