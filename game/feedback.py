"""A scored turn as the player is told it, over the socket and on the result page alike."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from convdash.models import in_language
from game.models import Turn

MOODS = {"S": "delighted", "A": "happy", "B": "neutral", "C": "puzzled", "D": "sad"}


def describe_result(turn: Turn) -> dict[str, Any]:
    """Plain data in no particular language, with the field names of ``convdash score``."""
    return {
        "total": turn.total,
        "grade": turn.grade,
        "xp": turn.xp,
        "speed": turn.speed,
        "quality": turn.quality,
        "breakdown": turn.aspects.as_dict(),
        "baseline": turn.run.baseline,
        "advice": turn.advice,
        "marks": turn.marks,
        "comment": turn.comment,
        "seconds": turn.seconds,
        "timed_out": turn.timed_out,
        "combo": turn.combo,
        "mood": MOODS[turn.grade],
        "judge": str(turn.judge),
        "judge_version": turn.judge_version,
        "fallback": str(turn.fallback),
        "delivery": turn.delivery,
        "retaken": turn.was_retaken,
    }


def combo_message(combo: int) -> str:
    if combo >= 10:
        return _("✨🔥 Legendary talk! Combo × %(count)d!") % {"count": combo}
    if combo == 7:
        return _("🔥🔥🔥 Perfect! Combo × 7!")
    if combo == 5:
        return _("🔥🔥 Amazing! Combo × 5!")
    return _("🔥 Talk combo × 3!") if combo == 3 else ""


def news_message(item: Mapping[str, Any]) -> str:
    fields = {**item, "name": in_language(item["name"], item["name_en"])}
    if item["kind"] == "level":
        return _("🆙 Level %(number)d: %(name)s") % fields
    return _("%(icon)s Achievement unlocked: %(name)s") % fields
