"""A duel's own page: the table while it lasts, and its result afterwards."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from convdash.llm.endpoint import configured_endpoint
from convdash.players.services import current_player
from convdash.progress.overview import overview_of
from game import labels
from game.duels import terms
from game.judges.verdict import MAX_REPLY_LENGTH
from game.live.duels.describing import describe_lines
from game.models import Duel, Seat
from game.models.duels import UNRATED
from game.scoring import average
from game.services.duels import ending, invitations
from game.services.duels.matches import Match, duels_of, snapshot
from game.services.duels.peers import rate_opponent, stars_received
from game.services.duels.ratings import record_of, why_unrated_now
from game.services.duels.safety import blocks_by
from game.views.duels.forms import ReportForm, StarsForm
from game.views.duels.lobby import explains_refusals


def own_match(request: HttpRequest, duel_id: UUID) -> tuple[Match, Seat]:
    match = snapshot(get_object_or_404(duels_of(request.user.pk), pk=duel_id).pk)
    return match, match.seat_of(request.user.pk)


@require_safe
@never_cache
@login_required
def show(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    match, seat = own_match(request, duel_id)
    if match.duel.ended_at:
        return _result(request, match, seat, match.duel.ended_at)
    token = match.duel.token
    context = {
        "duel": match.duel,
        "seat": seat,
        "other": match.facing(seat),
        "unrated": UNRATED.get(why_unrated_now(match, seat, now=timezone.now())),
        "link": token and request.build_absolute_uri(reverse("game:duel_invitation", args=[token])),
        "terms": terms,
        "max_length": MAX_REPLY_LENGTH,
        "endpoint": configured_endpoint(),
    }
    return render(request, "game/duels/table.html", context)


@require_POST
@login_required
def leave(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    match, seat = own_match(request, duel_id)
    ending.leave(duel_id, current_player(request).pk, now=timezone.now())
    return redirect(match.duel if match.facing(seat) else "game:duels")


@require_POST
@login_required
@explains_refusals
def rematch(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    own_match(request, duel_id)
    return redirect(invitations.ask_for_rematch(duel_id, current_player(request).pk, now=timezone.now()))


@never_cache
@login_required
def peers(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    """The part of the result that goes on changing. Posting to it rates the opponent."""
    own_match(request, duel_id)
    form, is_late = StarsForm(request.POST if request.method == "POST" else None), False
    if form.is_valid():
        is_late = not rate_opponent(
            duel_id, current_player(request).pk, form.cleaned_data, now=timezone.now()
        )
    context = _peers(*own_match(request, duel_id)) | {"stars_form": form, "is_late": is_late}
    return render(request, "game/duels/_peers.html", context, status=422 if form.errors or is_late else 200)


def _result(request: HttpRequest, match: Match, seat: Seat, ended_at: datetime) -> HttpResponse:
    player, other = current_player(request), match.facing(seat)
    context = _peers(match, seat) | {
        "lines": describe_lines(match, seat),
        "overview": overview_of(player, now=timezone.now()),
        "unlocks": player.unlocks.filter(unlocked_at=ended_at).select_related("achievement"),
        "stars_form": StarsForm(),
        "report_form": ReportForm(),
    }
    if other and other.player_id:
        context["record"] = record_of(player.pk, against=other.player_id)
        context["is_blocked"] = blocks_by(player.pk).filter(blocked=other.player_id).exists()
    return render(request, "game/duels/result.html", context)


def _peers(match: Match, seat: Seat) -> dict[str, Any]:
    other, offer = match.facing(seat), invitations.rematch_offered_to(seat.player_id)
    context = {
        "duel": match.duel,
        "seat": seat,
        "other": other,
        "is_challenged": offer is not None and offer.rematch_of_id == match.duel.pk,
    }
    if other is None or match.duel.ending != Duel.Ending.PLAYED:
        return context
    received = stars_received(match, seat)
    aspects = [
        {
            "name": name,
            "sides": [
                {"judge": _judged(match, seat, name), "stars": received.get(name)},
                {"judge": _judged(match, other, name), "stars": seat.stars_given.get(name)},
            ],
        }
        for name in labels.ASPECTS
    ]
    return context | {"aspects": aspects, "was_rated": bool(received)}


def _judged(match: Match, seat: Seat, aspect: str) -> int:
    return average(line.result["breakdown"][aspect] for line in match.lines_of(seat))
