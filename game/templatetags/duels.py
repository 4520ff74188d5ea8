from typing import Any

from django import template

from game.duels.terms import MAX_STARS
from game.models import Run
from game.services.duels.races import laps_of

register = template.Library()


@register.inclusion_tag("game/duels/_race.html")
def race(run: Run) -> dict[str, Any]:
    """The recording that this run is racing. Nothing, for any other run."""
    return {"run": run, "laps": laps_of(run)}


@register.filter
def stars(count: int) -> str:
    return "★" * count + "☆" * (MAX_STARS - count)
