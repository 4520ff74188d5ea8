"""A room as one member finds it: the snapshot, and the pages of history before it."""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from eavesdrop.models import Block, Member, Message
from eavesdrop.services.access import lock_place, place_in
from eavesdrop.services.news import Json, describe_message, describe_room

PAGE = 50
MOST_CAUGHT_UP = 500


@dataclass(frozen=True, slots=True)
class Page:
    messages: list[Json]
    """Oldest first."""
    has_earlier: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    member: Member
    state: Json
    blocked: frozenset[int]
    page: Page


@transaction.atomic
def snapshot(room_id: UUID, player_id: int, *, since: int | None) -> Snapshot:
    """The latest page, or all from ``since`` if that is more. The lock keeps it in step with ``seq``."""
    member = lock_place(room_id, player_id)
    messages = member.room.messages.all()
    wanted = messages.filter(pk__gte=since)[:MOST_CAUGHT_UP].count() if since else 0
    blocked = Block.objects.filter(player=player_id).values_list("blocked", flat=True)
    return Snapshot(
        member, describe_room(member.room), frozenset(blocked), _latest(messages, max(PAGE, wanted), member)
    )


def history(room_id: UUID, player_id: int, *, before: int) -> Page:
    member = place_in(room_id, player_id)
    return _latest(Message.objects.filter(room=room_id, pk__lt=before), PAGE, member)


def _latest(messages: QuerySet[Message], count: int, reader: Member) -> Page:
    found = list(messages.select_related("member", "reply_to__member").order_by("-pk")[: count + 1])
    shown = found[:count][::-1]
    marked = reader.marks.filter(message__in=[message for message in shown if message.is_listener])
    marks = dict(marked.values_list("message", "is_helpful"))
    described = [describe_message(message) for message in shown]
    return Page(
        [one | {"is_helpful": marks[one["id"]]} if one["id"] in marks else one for one in described],
        has_earlier=len(found) > count,
    )
