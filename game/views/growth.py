from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from convdash.monitoring.capacity import require_capacity
from convdash.players.services import current_player
from convdash.progress.overview import overview_of
from game.charts import trends
from game.models import Mode
from game.services.growth import find_weakness
from game.services.runs import runs_of
from game.services.starting import start_drill

CHARTED_RUNS = 30
PAGE_SIZE = 15


@require_safe
@login_required
def show(request: HttpRequest) -> HttpResponse:
    player, now = current_player(request), timezone.now()
    runs = runs_of(player.pk).exclude(score=None).order_by("-started_at")
    ranked = player.runs.filter(unranked="", is_struck=False)
    bests = ranked.values("mode").annotate(score=Max("score"), combo=Max("best_combo"), runs=Count("pk"))
    by_mode = {best["mode"]: best for best in bests}
    context = {
        "overview": overview_of(player, now=now),
        "weakness": find_weakness(player.pk, now=now),
        "trends": trends(list(runs.values_list("averages", flat=True)[:CHARTED_RUNS])[::-1]),
        "bests": [
            (mode, by_mode.get(mode.pk))
            for mode in Mode.objects.all()
            if mode.is_active or mode.pk in by_mode
        ],
        "page": Paginator(runs, PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "game/growth.html", context)


@require_POST
@login_required
def drill(request: HttpRequest) -> HttpResponse:
    player, now = current_player(request), timezone.now()
    weakness = find_weakness(player.pk, now=now)
    if weakness is None or weakness.drill is None:
        messages.info(request, _("No recent line went badly enough to drill."))
        return redirect("game:growth")
    require_capacity()
    return redirect(start_drill(player, weakness.drill, now=now))
