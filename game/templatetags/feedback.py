from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

from game import labels
from game.feedback import split_at_marks

register = template.Library()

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
