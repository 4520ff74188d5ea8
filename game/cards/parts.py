"""What a card shows, worked out from a result."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from game import labels
from game.scoring import round_half_up

_LABELS = {**labels.ASPECTS, **labels.ENGINES, **labels.FALLBACKS, "speed": _("Speed")}


def label_of(code: str) -> str:
    """The name of an aspect, an engine or a reason for falling back."""
    return str(_LABELS.get(code, code))


def reasons_of(marks: Sequence[Mapping[str, Any]]) -> list[tuple[str, bool]]:
    """Each reason once, in the order of the words."""
    return list(dict.fromkeys((mark["reason"], mark["earned"]) for mark in marks))


def bars_of(result: Mapping[str, Any]) -> list[tuple[str, int, int | None]]:
    """Each score of a result, with how far it is from the player's own average if they have one."""
    # PostgreSQL gives a stored result's keys back in an order of its own.
    scores = {name: result["breakdown"][name] for name in labels.ASPECTS}
    baseline = result.get("baseline") or {}
    if "speed" in result:
        scores["speed"] = round_half_up(Fraction(str(result["speed"])))
    return [(name, value, value - baseline[name] if baseline else None) for name, value in scores.items()]


def signed(change: int) -> str:
    return f"{change:+d}".replace("-", "−") if change else "±0"


def split_at_marks(
    reply: str, marks: Sequence[Mapping[str, Any]]
) -> Iterator[tuple[str, Mapping[str, Any] | None]]:
    """The whole reply in pieces, each with its mark or with None."""
    position = 0
    for mark in marks:
        if mark["start"] > position:
            yield reply[position : mark["start"]], None
        yield reply[mark["start"] : mark["end"]], mark
        position = mark["end"]
    if reply[position:]:
        yield reply[position:], None
