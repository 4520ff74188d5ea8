"""The game's figures on the staff's page."""

from datetime import datetime

from django.db.models import Count, Max, Q
from django.utils.translation import gettext as _

from convdash.monitoring.figures import Figures, share
from convdash.monitoring.timings import counts_since, percentile
from game.judges.verdict import Engine
from game.models import Turn

TURN_LATENCY = "game.turn"
_TURNS_READ = 100_000
"""The newest, which spares every turn the cost of an index on its time."""


def turn_figures(since: datetime) -> Figures:
    latencies = counts_since(TURN_LATENCY, since)
    newest = Turn.objects.aggregate(pk=Max("pk", default=0))["pk"]
    turns = Turn.objects.filter(pk__gt=newest - _TURNS_READ, scored_at__gte=since).aggregate(
        by_llm=Count("pk", filter=Q(judge=Engine.LLM)), fallen_back=Count("pk", filter=~Q(fallback=""))
    )
    return {
        _("Replies"): latencies.total(),
        **{
            _("Reply to result, p%(percent)s (ms)") % {"percent": percent}: percentile(latencies, percent)
            for percent in (50, 95, 99)
        },
        _("Turns that fell back to the embedded judge"): share(turns["fallen_back"], sum(turns.values())),
    }
