"""Fragments that htmx puts under a scored turn."""

from dataclasses import asdict
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import aget_object_or_404
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_safe

from convdash.clock import site_day
from game.judges.verdict import as_language
from game.models import Turn
from game.replies import clean_reply
from game.services.coaching import fill_example, retry_line
from game.services.runs import runs_of


@require_safe
async def example(request: HttpRequest, run_id: UUID, number: int) -> HttpResponse:
    turn = await _scored_turn(request, run_id, number)
    if turn.run.hides_examples(site_day(timezone.now())):
        return HttpResponse(render_to_string("game/_example.html", {"withheld": True}))
    await fill_example(turn)
    why = turn.why_en if get_language() == "en" else turn.why_ja
    return HttpResponse(render_to_string("game/_example.html", {"example": turn.example, "why": why}))


@require_http_methods(["GET", "POST"])
async def retry(request: HttpRequest, run_id: UUID, number: int) -> HttpResponse:
    turn = await _scored_turn(request, run_id, number)
    if request.method == "GET":
        return HttpResponse(render_to_string("game/_retry.html", {"turn": turn}))
    try:
        reply = clean_reply(request.POST.get("reply", ""))
    except ValidationError as error:
        return HttpResponse(render_to_string("game/_retried.html", {"error": error.messages[0]}), status=422)
    ruling = await retry_line(turn, reply, as_language(get_language()))
    verdict = ruling.verdict
    result = {
        "quality": verdict.aspects.quality,
        "breakdown": verdict.aspects.as_dict(),
        "baseline": turn.run.baseline,
        "advice": verdict.advice,
        "marks": [asdict(mark) for mark in verdict.marks],
        "judge": verdict.engine,
        "judge_version": verdict.version,
        "fallback": ruling.fallback,
    }
    context = {"reply": reply, "result": result, "before": turn.quality}
    return HttpResponse(render_to_string("game/_retried.html", context))


async def _scored_turn(request: HttpRequest, run_id: UUID, number: int) -> Turn:
    """An example is never shown for a line that has still to be answered."""
    run = await aget_object_or_404(runs_of((await request.auser()).pk), pk=run_id)
    return await aget_object_or_404(run.turns, number=number, status=Turn.Status.SCORED)
