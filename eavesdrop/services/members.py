"""Joining and leaving, what an owner may do to a member, and blocking."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from convdash.japanese.kana import fold
from convdash.players.models import Player
from eavesdrop.models import Block, Member, Room
from eavesdrop.services.access import lock_place, places_of
from eavesdrop.services.news import News, lock_room, room_changed

MAX_MEMBERS = 200

Measure = Literal["mute", "unmute", "ban", "unban"]


@transaction.atomic
def join(room_id: UUID, player: Player, *, name: str, now: datetime) -> News:
    room = lock_room(room_id)
    member = room.members.filter(player=player).first() or Member(room=room, player=player)
    others = room.members.exclude(player=player)
    if member.status == Member.Status.BANNED:
        raise ValidationError(_("The owner has banned you from this room."), code="banned")
    if player.is_guest and not room.admits_guests:
        raise ValidationError(_("This room is for people with an account."), code="no_guests")
    if others.filter(status=Member.Status.JOINED).count() >= MAX_MEMBERS:
        raise ValidationError(_("This room is full."), code="full")
    if fold(name) == fold(room.listener.name) or is_name_taken(name, others):
        raise ValidationError(_("That name is taken in this room. Choose another."), code="name_taken")
    member.name, member.status, member.joined_at = name, Member.Status.JOINED, now
    member.save()
    return room_changed(room)


@transaction.atomic
def leave(room_id: UUID, player_id: int) -> News:
    member = lock_place(room_id, player_id)
    if member.is_owner:
        raise ValidationError(_("An owner cannot leave. Delete the room instead."), code="forbidden")
    member.status = Member.Status.LEFT
    member.save(update_fields=["status"])
    return room_changed(member.room)


@transaction.atomic
def moderate(room_id: UUID, player_id: int, *, member_id: int, measure: Measure) -> News:
    owner = require_owner(lock_place(room_id, player_id))
    member = _another(owner, member_id)
    if measure in ("mute", "unmute"):
        member.is_muted = measure == "mute"
    elif measure == "ban":
        member.status = Member.Status.BANNED
    elif member.status == Member.Status.BANNED:
        member.status = Member.Status.LEFT
    member.save(update_fields=["is_muted", "status"])
    return room_changed(owner.room)


@transaction.atomic
def set_blocked(room_id: UUID, player_id: int, *, member_id: int, is_blocked: bool) -> list[News]:
    """Returns news for the blocker's own sockets, in each of their rooms."""
    other = _another(lock_place(room_id, player_id), member_id)
    if is_blocked:
        Block.objects.get_or_create(player_id=player_id, blocked_id=other.player_id)
    else:
        Block.objects.filter(player=player_id, blocked=other.player_id).delete()
    rooms = Room.objects.filter(members__in=places_of(player_id)).values_list("pk", flat=True)
    return [News(room, {"type": "blocks", "player": player_id}) for room in rooms]


def is_name_taken(name: str, members: QuerySet[Member]) -> bool:
    """In any width, case or kana, since the listener tells people apart by name alone."""
    return fold(name) in map(fold, members.values_list("name", flat=True))


def require_owner(member: Member) -> Member:
    if not member.is_owner:
        raise ValidationError(_("Only the room's owner can do that."), code="forbidden")
    return member


def _another(member: Member, member_id: int) -> Member:
    other = member.room.members.exclude(pk=member.pk).filter(pk=member_id).first()
    if other is None:
        raise ValidationError(_("There is no such member in this room."), code="no_such_member")
    return other
