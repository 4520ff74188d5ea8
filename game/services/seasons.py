"""A board's season follows its scoring set-up. Going back to an old set-up goes back to its season."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from convdash.llm.endpoint import configured_endpoint
from convdash.prepared import prepared
from game.judges import embedded
from game.judges.verdict import Engine
from game.models import Mode, Rulebook, Season


def current_judge() -> dict[str, str]:
    if endpoint := configured_endpoint():
        return {"judge": Engine.LLM, "judge_version": endpoint.model}
    return {"judge": Engine.EMBEDDED, "judge_version": embedded.version()}


def seasons_of(mode: Mode | None, *, voice: bool = False) -> tuple[list[Season], Season]:
    """All of a mode's seasons, or for None the combo board's, and the current one.

    A set-up that no one has played yet gets a season that is not saved, so that reading never writes.
    """
    if mode:
        scope, terms = f"{'voice' if voice else 'mode'}:{mode.pk}", _terms(mode, voice=voice)
    else:
        modes = {str(each.pk): _terms(each) for each in _modes()}
        scope, terms = "combo", {"combo_threshold": Rulebook.current().combo_threshold, "modes": modes}
    setup = {**current_judge(), **terms}
    seasons = _seasons(scope)
    current = next((season for season in seasons if season.setup == setup), None)
    if current is None:
        seasons.append(current := Season(scope=scope, number=len(seasons) + 1, setup=setup))
    return seasons, current


def enter_season(mode: Mode | None, *, now: datetime, voice: bool = False) -> Season:
    """The current season, begun now if need be."""
    while (season := seasons_of(mode, voice=voice)[1]).pk is None:
        season.started_at = now
        # If another process takes this number first, the next look finds its season or a free number.
        Season.objects.bulk_create([season], ignore_conflicts=True)
    return season


@prepared
def _modes() -> QuerySet[Mode]:
    return Mode.objects.all()


@prepared
def _seasons(scope: str) -> QuerySet[Season]:
    return Season.objects.filter(scope=scope).order_by("number")


def _terms(mode: Mode, *, voice: bool = False) -> dict[str, Any]:
    return {
        "speed_weight": float(mode.speed_weight),
        **mode.standard_terms(voice=voice),
        "flow": mode.flow,
    }
