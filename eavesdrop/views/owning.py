"""The owner's pages."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from convdash.players.services import current_player
from eavesdrop.forms import ListenerForm, RoomForm
from eavesdrop.models import Member, Room
from eavesdrop.services import members, rooms
from eavesdrop.services.access import rooms_owned_by
from eavesdrop.services.news import publish_on_commit


def configure(request: HttpRequest, room_id: UUID) -> HttpResponse:
    room, edited = _owned(request, room_id), _owned(request, room_id)
    owner, data = current_player(request), request.POST if request.method == "POST" else None
    room_form = RoomForm(data, instance=edited, owner=owner)
    listener_form = ListenerForm(data, instance=edited.listener, owner=owner)
    if room_form.is_valid() and listener_form.is_valid():
        publish_on_commit(rooms.change_room(edited, edited.listener, now=timezone.now()))
        return redirect(room)
    context = {
        "room": room,
        "room_form": room_form,
        "listener_form": listener_form,
        "invitation": request.build_absolute_uri(room.invitation_url),
        "banned": room.members.filter(status=Member.Status.BANNED).order_by("name"),
    }
    return render(request, "eavesdrop/settings.html", context, status=200 if data is None else 400)


@require_POST
def renew_invitation(request: HttpRequest, room_id: UUID) -> HttpResponse:
    rooms.renew_invitation(_owned(request, room_id).pk)
    messages.info(request, _("The invitation link is new. The old one no longer works."))
    return redirect("eavesdrop:settings", room_id)


@require_POST
def unban(request: HttpRequest, room_id: UUID, member_id: int) -> HttpResponse:
    member = get_object_or_404(_owned(request, room_id).members, pk=member_id, status=Member.Status.BANNED)
    publish_on_commit(
        members.moderate(room_id, current_player(request).pk, member_id=member.pk, measure="unban")
    )
    messages.info(request, _("%(name)s may join again.") % {"name": member.name})
    return redirect("eavesdrop:settings", room_id)


def close(request: HttpRequest, room_id: UUID) -> HttpResponse:
    room = _owned(request, room_id)
    if request.method != "POST":
        return render(request, "eavesdrop/close.html", {"room": room})
    publish_on_commit(rooms.close_room(room.pk))
    messages.info(request, _("The room has been deleted."))
    return redirect("eavesdrop:rooms")


def _owned(request: HttpRequest, room_id: UUID) -> Room:
    return get_object_or_404(rooms_owned_by(request.user.pk).select_related("listener"), pk=room_id)
