"""The levels that a new site starts with, and the achievements that belong to no one app."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from convdash.content import Checklist
from convdash.progress.models import Achievement, Level

XP_STEP = 500
"""Each level takes this much more XP than the one before."""


def install_content(checklist: Checklist) -> None:
    content = yaml.safe_load(Path(__file__).with_name("content.yaml").read_text(encoding="utf-8"))
    if checklist.claim("levels"):
        Level.objects.bulk_create(
            Level(number=number, xp=XP_STEP * number * (number - 1) // 2, title=title, title_en=title_en)
            for number, (title, title_en) in enumerate(content["levels"], start=1)
        )
    install_achievements(content["achievements"], checklist, first_order=90)


def install_achievements(
    achievements: Mapping[str, Mapping[str, Any]], checklist: Checklist, *, first_order: int
) -> None:
    for order, (slug, fields) in enumerate(achievements.items(), start=first_order):
        if checklist.claim("achievement", slug):
            Achievement.objects.get_or_create(slug=slug, defaults={**fields, "order": order})
