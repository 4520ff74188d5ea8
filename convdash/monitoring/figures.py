"""The figures on the staff's page. Each app registers its own."""

from collections.abc import Callable, Mapping
from datetime import datetime

from django.db.models import Count, F, Min, Q, Sum
from django.utils.translation import gettext as _
from django_tasks_db.models import DBTaskResult

from convdash.llm.calls import Outcome
from convdash.llm.models import Call
from convdash.monitoring.capacity import GAUGE
from convdash.sockets.consumer import OPEN_SOCKETS

Figures = Mapping[str, object]
"""By label. None is a figure with nothing to measure."""

_sources: list[Callable[[datetime], Figures]] = []


def register_figures(source: Callable[[datetime], Figures]) -> None:
    """``source`` is given the start of a period. Call this from ``AppConfig.ready``."""
    _sources.append(source)


def figures_since(since: datetime) -> Figures:
    return {label: figure for source in (*_sources, _llm_figures) for label, figure in source(since).items()}


def figures_now(now: datetime) -> Figures:
    waiting = DBTaskResult.objects.ready().aggregate(
        count=Count("pk"), oldest=Min("enqueued_at", default=now)
    )
    return {
        _("Jobs waiting"): waiting["count"],
        _("Longest wait of a job (s)"): round((now - waiting["oldest"]).total_seconds()),
        _("Open sockets, in this process"): len(OPEN_SOCKETS),
        _("Wait for the judge and the database, in this process (ms)"): round(GAUGE.wait_ms),
    }


def share(part: int, whole: int) -> str | None:
    return f"{part / whole:.1%}" if whole else None


def _llm_figures(since: datetime) -> Figures:
    calls = Call.objects.filter(made_at__gte=since).aggregate(
        count=Count("pk"),
        failed=Count("pk", filter=~Q(outcome=Outcome.OK)),
        tokens=Sum(F("prompt_tokens") + F("completion_tokens"), default=0),
    )
    return {
        _("LLM calls"): calls["count"],
        _("LLM calls that failed"): share(calls["failed"], calls["count"]),
        _("LLM tokens"): f"{calls['tokens']:,}",
    }
