from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from convdash.players.services import current_player
from convdash.progress.overview import badges_of, overview_of


@require_safe
@login_required
def achievements(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    badges = badges_of(player)
    context = {
        "overview": overview_of(player, now=timezone.now()),
        "badges": sorted(badges, key=lambda badge: badge.unlocked_at is None),
        "unlocked": sum(badge.unlocked_at is not None for badge in badges),
    }
    return render(request, "progress/achievements.html", context)
