"""Where a player stands, for pages, the API and the export."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from convdash.players.models import Player
from convdash.progress.models import Achievement, Level, Progress
from convdash.progress.tallies import Tally


@dataclass(frozen=True, slots=True)
class Overview:
    xp: int
    level: Level | None
    next_level: Level | None
    streak: int
    played_today: bool
    statistics: dict[str, float]

    @property
    def percent_to_next(self) -> int:
        floor = self.level.xp if self.level else 0
        return 100 * (self.xp - floor) // (self.next_level.xp - floor) if self.next_level else 100

    @property
    def xp_to_next(self) -> int:
        return self.next_level.xp - self.xp if self.next_level else 0


@dataclass(frozen=True, slots=True)
class Badge:
    achievement: Achievement
    tally: Tally
    unlocked_at: datetime | None

    @property
    def progress(self) -> float:
        return 1 if self.unlocked_at else round(self.achievement.share_done(self.tally), 2)


def overview_of(player: Player, *, now: datetime) -> Overview:
    progress, today = _progress_of(player), now.astimezone(player.zone).date()
    return Overview(
        xp=progress.xp,
        level=Level.objects.filter(xp__lte=progress.xp).last(),
        next_level=Level.objects.filter(xp__gt=progress.xp).first(),
        streak=progress.streak.on(today),
        played_today=progress.last_day is not None and progress.last_day >= today,
        statistics={name: round(progress.tally(name).value, 2) for name in sorted(progress.tallies)},
    )


def badges_of(player: Player) -> list[Badge]:
    """Every achievement on offer, and any retired one that the player had unlocked."""
    progress, unlocked = _progress_of(player), dict(player.unlocks.values_list("achievement", "unlocked_at"))
    return [
        Badge(achievement, progress.tally(achievement.statistic), unlocked.get(achievement.pk))
        for achievement in Achievement.objects.all()
        if achievement.is_active or achievement.pk in unlocked
    ]


def export_progress(player: Player) -> object:
    overview = overview_of(player, now=timezone.now())
    return {
        "xp": overview.xp,
        "streak": overview.streak,
        "statistics": overview.statistics,
        "awards": list(player.awards.order_by("pk").values("cause", "xp", "awarded_at")),
        "achievements": dict(player.unlocks.order_by("pk").values_list("achievement__slug", "unlocked_at")),
    }


def _progress_of(player: Player) -> Progress:
    return Progress.objects.filter(player=player).first() or Progress(player=player)
