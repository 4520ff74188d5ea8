from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from convdash.players.services import current_player
from game.models import Duel
from game.services.duels import ending, safety
from game.views.duels.forms import ReportForm
from game.views.duels.table import own_match


@require_POST
@login_required
def block(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    """Blocking also leaves the duel, if it is still going."""
    player_id, (duel, opponent_id) = current_player(request).pk, _opponent(request, duel_id)
    safety.block(player_id, opponent_id)
    ending.leave(duel_id, player_id, now=timezone.now())
    messages.info(request, _("Blocked. You will not meet this player in a duel again."))
    return redirect(duel)


@require_POST
@login_required
def unblock(request: HttpRequest, block_id: int) -> HttpResponse:
    get_object_or_404(safety.blocks_by(request.user.pk), pk=block_id).delete()
    return redirect("game:duels")


@require_POST
@login_required
def report(request: HttpRequest, duel_id: UUID) -> HttpResponse:
    (duel, opponent_id), form = _opponent(request, duel_id), ReportForm(request.POST)
    if form.is_valid():
        reason = form.cleaned_data["reason"]
        safety.report(duel, current_player(request).pk, opponent_id, reason, now=timezone.now())
        messages.info(request, _("Reported. Staff will read this duel."))
    else:
        messages.error(request, _("Say what happened, in 500 characters at most."))
    return redirect(duel)


def _opponent(request: HttpRequest, duel_id: UUID) -> tuple[Duel, int]:
    match, seat = own_match(request, duel_id)
    other = match.facing(seat)
    if other is None or other.player_id is None:
        raise Http404
    return match.duel, other.player_id
