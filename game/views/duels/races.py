from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from convdash.players.services import current_player
from game.services.duels.queue import leave_queue
from game.services.duels.races import NoRecordingError, laps_of, start_race
from game.services.runs import runs_of
from game.services.starting import NoScenesError


@require_POST
@login_required
def start(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player.is_guest:
        return redirect("game:daily")  # Which asks them to sign up.
    try:
        run = start_race(player, now=timezone.now())
    except (NoRecordingError, NoScenesError):
        messages.info(
            request, _("No one has finished today's challenge yet, so there is no recording to race.")
        )
        return redirect("game:duels")
    leave_queue(player.pk)
    return redirect(run)


@require_safe
@never_cache
@login_required
def laps(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(runs_of(request.user.pk), pk=run_id, race__isnull=False)
    return render(request, "game/duels/_laps.html", {"run": run, "laps": laps_of(run)})
