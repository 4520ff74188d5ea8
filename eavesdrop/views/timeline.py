from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from eavesdrop.services.access import rooms_overseen_by
from eavesdrop.services.timeline import stretches, totals

DECISIONS_A_PAGE = 100


@require_safe
def show(request: HttpRequest, room_id: UUID) -> HttpResponse:
    room = get_object_or_404(rooms_overseen_by(request.user).select_related("listener"), pk=room_id)
    only_spoken = request.GET.get("only") == "spoken"
    evaluations = room.listener.evaluations.order_by("-last_read", "-pk")
    if only_spoken:
        evaluations = evaluations.exclude(posted_as=None)
    page = Paginator(evaluations, DECISIONS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "room": room,
        "totals": totals(room),
        "page": page,
        "stretches": stretches(room, list(page)),
        "only_spoken": only_spoken,
    }
    return render(request, "eavesdrop/timeline.html", context)
