"""Deleting, reporting and marking what has been said."""

from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from eavesdrop.models import Mark, Member, Message, Report, Room
from eavesdrop.services import listening
from eavesdrop.services.access import lock_place
from eavesdrop.services.members import require_owner
from eavesdrop.services.news import News, lock_room, number


@transaction.atomic
def delete_message(room_id: UUID, player_id: int, *, message_id: int) -> News:
    member = lock_place(room_id, player_id)
    if _find(member, message_id).member_id != member.pk:
        require_owner(member)
    return number(member.room, "deleted", ids=erase(member.room, pk=message_id))


@transaction.atomic
def uphold(report: Report) -> News:
    room = lock_room(report.message.room_id)
    close_reports(Report.objects.filter(message=report.message_id))
    return number(room, "deleted", ids=erase(room, pk=report.message_id))


def close_reports(reports: QuerySet[Report]) -> int:
    return reports.update(is_open=False, quote="")


def erase(room: Room, **which: int) -> list[int]:
    """Blank messages of a locked room, and any reply of the listener's that may quote them."""
    ids = list(room.messages.filter(**which).values_list("pk", flat=True))
    echoes = listening.forget(room.listener_id, ids)
    listening.forget(room.listener_id, echoes)
    room.messages.filter(Q(**which) | Q(pk__in=echoes)).update(is_deleted=True, text="")
    return [*ids, *echoes]


@transaction.atomic
def report_message(room_id: UUID, player_id: int, *, message_id: int, reason: str, now: datetime) -> None:
    member = lock_place(room_id, player_id)
    message = _find(member, message_id)
    Report.objects.get_or_create(
        message=message,
        reporter=member,
        defaults={"reason": clean_line(reason), "quote": message.text, "made_at": now},
    )


@transaction.atomic
def mark_message(room_id: UUID, player_id: int, *, message_id: int, is_helpful: bool | None) -> None:
    """None takes the mark back."""
    member = lock_place(room_id, player_id)
    message = _find(member, message_id)
    if not message.is_listener:
        raise ValidationError(_("Only the listener's messages can be marked."), code="forbidden")
    if is_helpful is None:
        Mark.objects.filter(message=message, member=member).delete()
    else:
        Mark.objects.update_or_create(message=message, member=member, defaults={"is_helpful": is_helpful})


def _find(member: Member, message_id: int) -> Message:
    message = member.room.messages.filter(pk=message_id, is_deleted=False).first()
    if message is None:
        raise ValidationError(_("That message is no longer here."), code="no_such_message")
    return message
