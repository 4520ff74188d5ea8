from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from convdash.clock import site_day
from convdash.llm.transcription import transcription_endpoint
from convdash.progress.overview import overview_of
from game.charts import radar
from game.feedback import MOODS
from game.judges.verdict import MAX_REPLY_LENGTH
from game.live.events import broadcast_change, describe_turn
from game.models import Run, Turn
from game.ranking import Kind, Period
from game.services.boards import Board, open_table
from game.services.ending import abandon_run
from game.services.growth import find_weakness
from game.services.runs import own_run
from game.services.speaking import TRANSCRIPTION_SECONDS


@require_safe
@never_cache
@login_required
def show(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """The stage while a run is being played, and its result afterwards."""
    run = _own_or_404(request, run_id)
    if not run.is_playing:
        return _result(request, run)
    context = {"run": run, "numbers": range(1, run.turn_count + 1), "max_length": MAX_REPLY_LENGTH}
    if run.is_voice:
        context |= {"transcriber": transcription_endpoint(), "transcription_seconds": TRANSCRIPTION_SECONDS}
    return render(request, "game/play.html", context)


@require_POST
@login_required
def quit_early(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = _own_or_404(request, run_id)
    if change := abandon_run(run.pk, now=timezone.now()):
        async_to_sync(broadcast_change)(change)
        if not change.run.turns.exists():
            return redirect("game:home")
    return redirect(run)


def _own_or_404(request: HttpRequest, run_id: UUID) -> Run:
    try:
        return own_run(run_id, request.user.pk)
    except Run.DoesNotExist:
        raise Http404 from None


def _result(request: HttpRequest, run: Run) -> HttpResponse:
    turns = list(run.turns.filter(status=Turn.Status.SCORED).order_by("number"))
    practice = {
        name: getattr(run, name)
        for name, standard in run.mode.standard_terms(voice=run.is_voice).items()
        if run.is_practice and getattr(run, name) != standard
    }
    context = {"run": run, "turns": [describe_turn(turn) for turn in turns], "practice": practice}
    if turns:
        now, unlocks = timezone.now(), run.player.unlocks.select_related("achievement")
        context |= {
            "mood": MOODS[run.grade],
            "radar": radar(run.averages, run.baseline),
            "seconds": sum(turn.seconds or 0 for turn in turns) / len(turns),
            "overview": overview_of(run.player, now=now),
            "unlocks": unlocks.filter(unlocked_at__range=(run.started_at, run.ended_at)),
            "weakness": find_weakness(run.player_id, now=now),
            **_place(run),
        }
    return render(request, "game/result.html", context)


def _place(run: Run) -> dict[str, Any]:
    """Where the player now stands on the board that this run was played for."""
    if not run.is_ranked or run.ended_at is None:
        return {}
    kind = Kind.VOICE if run.is_voice else Kind.BEST
    board = Board(Kind.DAILY, Period.TODAY) if run.daily else Board(kind, Period.WEEK, run.mode)
    day = run.daily.day if run.daily else site_day(run.ended_at)
    table = open_table(board, day=day, season_number=run.season.number, viewer_id=run.player_id)
    return {"table": table, "place": table.own}
