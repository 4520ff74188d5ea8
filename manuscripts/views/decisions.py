"""The writer's answers at the gate. Each names the revision that they were looking at."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from manuscripts.models import Episode
from manuscripts.services import decisions
from manuscripts.views.guards import for_episode, posted_number


@require_POST
@for_episode
def decide(request: HttpRequest, episode: Episode) -> HttpResponse:
    base, finding, step = posted_number(request), request.POST.get("finding", ""), episode.current.step
    match request.POST.get("action"):
        case "waive":
            decisions.waive(episode, finding, note=request.POST.get("note", ""), base=base)
        case "reopen":
            decisions.reopen(episode, finding, base=base)
        case "fix":
            fixed = decisions.apply_fix(episode, finding, start=posted_number(request, "start"), base=base)
            messages.success(request, _("Fixed, as revision %(number)s.") % {"number": fixed.number})
            return redirect(episode)
        case "go_on":
            decisions.go_on(episode, base=base)
        case "approve":
            xp = decisions.approve(episode, base=base)
            messages.success(request, _("Approved. +%(xp)s XP") % {"xp": xp} if xp else _("Approved."))
        case _:
            raise BadRequest("unknown action")
    # While the gate has not moved, the writer is working down a list and should stay in it.
    stage = request.POST.get("stage", "")
    place = f"#{stage}" if episode.current.step == step and stage.isascii() and stage.isalpha() else ""
    return redirect(episode.get_absolute_url() + place)
