"""The ways into a duel: the queue, an invitation, or a race while no one comes."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from convdash.clock import site_day
from convdash.llm.endpoint import configured_endpoint
from convdash.monitoring.capacity import require_capacity
from convdash.players.services import current_player, player_or_new_guest
from game.duels import terms
from game.duels.matching import OFFER_AFTER
from game.models import Duel, Seat, Ticket
from game.ranking import Kind, Period
from game.services.boards import Board, open_table
from game.services.duels import invitations, queue
from game.services.duels.matches import current_duel
from game.services.duels.races import find_recording
from game.services.duels.ratings import rating_of, record_of
from game.services.duels.safety import blocks_by
from game.services.duels.seating import AlreadyDuellingError

RECENT_DUELS = 10

View = Callable[..., HttpResponse]


def explains_refusals(view: View) -> View:
    """Send a player who cannot be seated to where they can go on, and say why."""

    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except AlreadyDuellingError:
            messages.info(request, _("You are in a duel already."))
            return redirect(current_duel(request.user.pk) or "game:duels")
        except invitations.InvitationClosedError:
            messages.info(request, _("That invitation is no longer open."))
            return redirect("game:duels")

    return explained


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    player_id, now = request.user.pk, timezone.now()
    context: dict[str, Any] = {
        "terms": terms,
        "waiting": queue.count_waiting(besides=player_id, now=now),
        "endpoint": configured_endpoint(),
    }
    if player_id:
        decided = Seat.objects.filter(player=player_id).exclude(result="").order_by("-pk")
        seats = decided.select_related("duel").prefetch_related("duel__seats__player")[:RECENT_DUELS]
        context |= {
            "rating": rating_of(player_id),
            "record": record_of(player_id),
            "place": open_table(Board(Kind.DUEL, Period.ALL), day=site_day(now), viewer_id=player_id).own,
            "recent": [(own, other) for own in seats for other in own.duel.seats.all() if other != own],
            "current": current_duel(player_id),
            "rematch": invitations.rematch_offered_to(player_id),
            "blocks": blocks_by(player_id),
        }
    return render(request, "game/duels/lobby.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@explains_refusals
def wait(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        require_capacity()
        queue.join_queue(player_or_new_guest(request).pk, now=timezone.now())
        return redirect("game:duel_queue")
    if not Ticket.objects.filter(player=request.user.pk).exists():
        return redirect(current_duel(request.user.pk) or "game:duels")
    return render(request, "game/duels/queue.html")


@require_POST
def poll(request: HttpRequest) -> HttpResponse:
    """The waiting page asks this every second, which is also how it keeps its place."""
    now = timezone.now()
    found = queue.look_for_opponent(request.user.pk, now=now) if request.user.pk else None
    if not isinstance(found, Ticket):
        onward = found.get_absolute_url() if found else reverse("game:duels")
        return HttpResponse(status=204, headers={"HX-Redirect": onward})
    waited = now - found.joined_at
    context: dict[str, Any] = {"seconds": int(waited.total_seconds()), "rating": found.rating}
    if waited >= OFFER_AFTER and "offered" not in request.POST:
        context |= {"offers": True, "has_recording": bool(find_recording(current_player(request), now=now))}
    return render(request, "game/duels/_waiting.html", context)


@require_POST
@login_required
def stop_waiting(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    queue.leave_queue(player.pk)
    return redirect(current_duel(player.pk) or "game:duels")


@require_POST
@explains_refusals
def invite(request: HttpRequest) -> HttpResponse:
    require_capacity()
    return redirect(invitations.invite(player_or_new_guest(request).pk, now=timezone.now()))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@explains_refusals
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST takes the seat, so a chat app's preview of the link does not."""
    duel, now = Duel.objects.filter(token=token).first(), timezone.now()
    if duel is None:
        raise invitations.InvitationClosedError
    if request.user.pk and duel.seats.filter(player=request.user.pk).exists():
        return redirect(duel)
    host = invitations.host_of(duel, guest_id=request.user.pk, now=now)
    if request.method == "POST":
        return redirect(invitations.accept(duel, player_or_new_guest(request).pk, now=now))
    context = {"duel": duel, "host": host, "terms": terms, "endpoint": configured_endpoint()}
    return render(request, "game/duels/invitation.html", context)
