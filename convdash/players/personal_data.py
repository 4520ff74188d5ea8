"""Handing a player all that is stored about them, and erasing it."""

from collections.abc import Callable
from typing import Any

from axes.models import AccessAttempt
from django.db import transaction

from convdash.players.models import Player

EXPORT_FORMAT = 1
PROFILE_FIELDS = (
    "username",
    "display_name",
    "email",
    "is_guest",
    "language",
    "time_zone",
    "wants_sound",
    "wants_hints",
    "is_hidden",
    "date_joined",
    "last_login",
)

_sections: dict[str, Callable[[Player], object]] = {}


def register_export(section: str, export: Callable[[Player], object]) -> None:
    """Add an app's part to every export. Call it from ``AppConfig.ready``."""
    _sections[section] = export


def export_player(player: Player) -> dict[str, Any]:
    return {
        "format": EXPORT_FORMAT,
        "profile": {name: getattr(player, name) for name in PROFILE_FIELDS},
        "api_tokens": list(player.tokens.values("name", "created_at", "used_on")),
        **{section: export(player) for section, export in _sections.items()},
    }


@transaction.atomic
def delete_player(player: Player) -> None:
    """Each app's rows go by their foreign keys. Failed logins have none."""
    AccessAttempt.objects.filter(username=player.username).delete()
    player.delete()
