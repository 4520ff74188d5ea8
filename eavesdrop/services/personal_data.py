"""A player's part in rooms: handing it to them, and erasing it."""

from django.db.models import F

from convdash.players.models import Player
from eavesdrop.models import Block, Mark, Member, Message, Report, Room
from eavesdrop.services.messages import erase
from eavesdrop.services.news import lock_room, number, publish_on_commit
from eavesdrop.services.rooms import SETTINGS, close_room


def export_rooms(player: Player) -> object:
    """Only their own words: what others wrote is not theirs to take."""
    places = Member.objects.filter(player=player).order_by("pk")
    messages = Message.objects.filter(member__player=player, is_deleted=False).order_by("pk")
    reports = Report.objects.filter(reporter__player=player).order_by("pk")
    blocks = Block.objects.filter(player=player).select_related("blocked").order_by("pk")
    return {
        "owned": list(Room.objects.filter(owner=player).order_by("created_at").values("id", *SETTINGS)),
        "memberships": list(
            places.values("room", "name", "status", "is_muted", "joined_at", room_name=F("room__name"))
        ),
        "messages": list(messages.values("id", "room", "at", "text", "reply_to")),
        "marks": list(Mark.objects.filter(member__player=player).values("message", "is_helpful")),
        "reports": list(reports.values("message", "reason", "made_at", "is_open")),
        "blocked": [block.blocked.get_full_name() for block in blocks],
    }


def withdraw_player(*, instance: Player, **signal: object) -> None:
    """Before a player is deleted. Their rows go by their foreign keys; this sees to what those miss."""
    for member in Member.objects.filter(player=instance).order_by("room"):
        room = lock_room(member.room_id)
        if room.owner_id == instance.pk and not _hand_over(room):
            publish_on_commit(close_room(room.pk))
            continue
        erase(room, member=member.pk)
        publish_on_commit(number(room, "reset"))


def _hand_over(room: Room) -> bool:
    """To the member of longest standing, and to one with an account before a guest."""
    others = room.members.filter(status=Member.Status.JOINED, player__is_active=True)
    heir = others.exclude(player=room.owner).order_by("player__is_guest", "is_muted", "joined_at").first()
    if heir is None:
        return False
    room.members.filter(pk=heir.pk).update(is_muted=False)
    Room.objects.filter(pk=room.pk).update(owner=heir.player_id)
    return True
