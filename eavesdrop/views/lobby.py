from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from convdash.players.models import Player
from convdash.players.services import player_or_new_guest
from eavesdrop.forms import OpenForm
from eavesdrop.services.lobby import joined_rooms, public_rooms
from eavesdrop.services.rooms import open_room

ROOMS_A_PAGE = 24


@require_safe
def rooms(request: HttpRequest) -> HttpResponse:
    now, player_id = timezone.now(), request.user.pk
    page = Paginator(public_rooms(player_id, now), ROOMS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "eavesdrop/rooms.html", {"joined": joined_rooms(player_id, now), "page": page})


def new(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else None
    form = OpenForm(request.POST if request.method == "POST" else None, player=player)
    if form.is_valid():
        try:
            return redirect(open_room(player_or_new_guest(request), now=timezone.now(), **form.cleaned_data))
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "eavesdrop/new.html", {"form": form}, status=400 if form.errors else 200)
