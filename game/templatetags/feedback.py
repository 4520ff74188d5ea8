from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

from game import labels
from game.feedback import split_at_marks
from game.scoring import round_half_up
from game.voice.chart import pitch_chart

register = template.Library()
register.filter(pitch_chart)

_LABELS = {**labels.ASPECTS, **labels.ENGINES, **labels.FALLBACKS, "speed": _("Speed")}


@register.filter
def label(code: str) -> str:
    """The name of an aspect, an engine or a reason for falling back."""
    return str(_LABELS.get(code, code))


@register.filter
def pieces(reply: str, marks: Sequence[Mapping[str, Any]]) -> list[tuple[str, Mapping[str, Any] | None]]:
    return list(split_at_marks(reply, marks))


@register.filter
def reasons(marks: Sequence[Mapping[str, Any]]) -> list[tuple[str, bool]]:
    """Each reason once, in the order of the words."""
    return list(dict.fromkeys((mark["reason"], mark["earned"]) for mark in marks))


@register.filter
def bars(result: Mapping[str, Any]) -> list[tuple[str, int, int | None]]:
    """Each score of a result, with how far it is from the player's own average if they have one."""
    # PostgreSQL gives a stored result's keys back in an order of its own.
    scores = {name: result["breakdown"][name] for name in labels.ASPECTS}
    baseline = result.get("baseline") or {}
    if "speed" in result:
        scores["speed"] = round_half_up(Fraction(str(result["speed"])))
    return [(name, value, value - baseline[name] if baseline else None) for name, value in scores.items()]


@register.filter
def signed(change: int) -> str:
    return f"{change:+d}".replace("-", "−") if change else "±0"


@register.filter
def delivery_tip(code: str) -> str:
    return str(labels.DELIVERY_TIPS[code])


@register.filter
def pointer(aspect: str) -> str:
    return str(labels.POINTERS[aspect])
