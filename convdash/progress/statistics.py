"""The statistics that achievements can be built on. Each app registers its own."""

from collections.abc import Callable, Mapping

from django.utils.translation import gettext as _

XP = "xp"
BEST_STREAK = "best_streak"

_sources: list[Callable[[], Mapping[str, str]]] = [
    lambda: {XP: _("Total XP"), BEST_STREAK: _("Longest streak of days")}
]


def register_statistics(labels: Callable[[], Mapping[str, str]]) -> None:
    """Name an app's statistics, from ``AppConfig.ready``. ``labels`` runs on use, so it may query."""
    _sources.append(labels)


def statistic_labels() -> dict[str, str]:
    return {name: label for source in _sources for name, label in source().items()}
