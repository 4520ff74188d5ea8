"""A room's page, and the ways in and out of it."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from convdash.players.models import Player
from convdash.players.services import player_or_new_guest
from eavesdrop.forms import JoinForm
from eavesdrop.models import Room
from eavesdrop.models.messages import MAX_MESSAGE_LENGTH, MAX_REPORT_LENGTH
from eavesdrop.services import members
from eavesdrop.services.access import places_of
from eavesdrop.services.lobby import listed, public_rooms
from eavesdrop.services.news import publish_on_commit


def show(request: HttpRequest, room_id: UUID) -> HttpResponse:
    member = places_of(request.user.pk).select_related("room").filter(room=room_id).first()
    if member is None:
        return _door(request, get_object_or_404(public_rooms(request.user.pk, timezone.now()), pk=room_id))
    room = member.room
    may_invite = member.is_owner or room.is_public
    context = {
        "room": room,
        "member": member,
        "invitation": request.build_absolute_uri(room.invitation_url) if may_invite else None,
        "max_length": MAX_MESSAGE_LENGTH,
        "max_report_length": MAX_REPORT_LENGTH,
    }
    return render(request, "eavesdrop/room.html", context)


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    room = get_object_or_404(listed(timezone.now()), invitation=token)
    return redirect(room) if places_of(request.user.pk).filter(room=room).exists() else _door(request, room)


@require_POST
def leave(request: HttpRequest, room_id: UUID) -> HttpResponse:
    member = get_object_or_404(places_of(request.user.pk).exclude(room__owner=request.user.pk), room=room_id)
    publish_on_commit(members.leave(room_id, member.player_id))
    return redirect("eavesdrop:rooms")


def _door(request: HttpRequest, room: Room) -> HttpResponse:
    """Whoever joins is told first who listens, and where their words go."""
    player = request.user if isinstance(request.user, Player) else None
    needs_account = not room.admits_guests and (player is None or player.is_guest)
    form = JoinForm(request.POST if request.method == "POST" else None, player=player)
    if not needs_account and form.is_valid():
        player, name = player_or_new_guest(request), form.cleaned_data["member_name"]
        try:
            publish_on_commit(members.join(room.pk, player, name=name, now=timezone.now()))
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(room)
    context = {"room": room, "form": form, "needs_account": needs_account}
    return render(request, "eavesdrop/door.html", context, status=400 if form.errors else 200)
