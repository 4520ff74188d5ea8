"""The one way in which any app awards XP and reports statistics."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef

from convdash.progress.models import Achievement, Award, Level, Progress, Unlock
from convdash.progress.statistics import BEST_STREAK, XP
from convdash.progress.tallies import Best, Count, Observation


@dataclass(frozen=True, slots=True)
class Gains:
    """What there is to celebrate."""

    level: Level | None = None
    achievements: tuple[Achievement, ...] = ()


@transaction.atomic(savepoint=False)
def award(
    player_id: int, *, cause: str, xp: int, now: datetime, statistics: Mapping[str, Observation] | None = None
) -> Gains:
    """Pay XP and count statistics, once: a cause that this player has had before changes nothing."""
    progress = _lock_progress(player_id)
    if Award.objects.filter(player=player_id, cause=cause).exists():
        return Gains()
    Award.objects.create(player_id=player_id, cause=cause, xp=xp, awarded_at=now)

    observed = dict(statistics or {})
    if xp:
        streak = progress.streak.extended(now.astimezone(progress.player.zone).date())
        progress.streak_days, progress.last_day = streak.days, streak.last_day
        progress.xp += xp
        observed |= {XP: Count(xp), BEST_STREAK: Best(streak.days)}
    progress.tallies |= {name: asdict(seen.fold(progress.tally(name))) for name, seen in observed.items()}
    progress.save()

    level = Level.objects.filter(xp__gt=progress.xp - xp, xp__lte=progress.xp).last()
    return Gains(level, _unlock(progress, now))


def _lock_progress(player_id: int) -> Progress:
    """A player's awards queue behind this row, which makes check-then-insert safe."""
    rows = Progress.objects.select_for_update(of=["self"]).select_related("player")
    return rows.get_or_create(player_id=player_id)[0]


def _unlock(progress: Progress, now: datetime) -> tuple[Achievement, ...]:
    unlocked = Unlock.objects.filter(player=progress.pk, achievement=OuterRef("pk"))
    locked = Achievement.objects.filter(~Exists(unlocked), is_active=True)
    met = tuple(each for each in locked if each.is_met(progress.tally(each.statistic)))
    if met:
        Unlock.objects.bulk_create(
            Unlock(player_id=progress.pk, achievement=each, unlocked_at=now) for each in met
        )
    return met
