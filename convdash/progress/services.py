"""The one way in which any app awards XP and reports statistics."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from convdash.prepared import insert, prepared, update
from convdash.progress.models import Achievement, Award, Level, Progress, Unlock
from convdash.progress.statistics import BEST_STREAK, XP
from convdash.progress.tallies import Best, Count, Goal, Observation

TOTALS = ("xp", "streak_days", "last_day", "tallies")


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
    if _awards_for(player_id, cause):
        return Gains()
    insert(Award(player_id=player_id, cause=cause, xp=xp, awarded_at=now))

    observed = dict(statistics or {})
    if xp:
        streak = progress.streak.extended(now.astimezone(progress.player.zone).date())
        progress.streak_days, progress.last_day = streak.days, streak.last_day
        progress.xp += xp
        observed |= {XP: Count(xp), BEST_STREAK: Best(streak.days)}
    progress.tallies |= {name: seen.fold(progress.tally(name))._asdict() for name, seen in observed.items()}
    update(progress, *TOTALS)

    levels = _levels_between(progress.xp - xp, progress.xp)
    return Gains(levels[-1] if levels else None, _unlock(progress, now))


def _lock_progress(player_id: int) -> Progress:
    """A player's awards queue behind this row, which makes check-then-insert safe."""
    if not (locked := _locked(player_id)):
        Progress.objects.bulk_create([Progress(player_id=player_id)], ignore_conflicts=True)
        locked = _locked(player_id)
    return locked[0]


def _unlock(progress: Progress, now: datetime) -> tuple[Achievement, ...]:
    goals = map(Goal._make, _goals_of(progress.pk))
    met = [
        it for goal in goals if goal.is_met(progress.tally(goal.statistic)) for it in _achievement(goal.pk)
    ]
    for achievement in met:
        insert(Unlock(player_id=progress.pk, achievement=achievement, unlocked_at=now))
    return tuple(met)


@prepared
def _locked(player_id: int) -> QuerySet[Progress]:
    rows = Progress.objects.select_for_update(of=["self"]).select_related("player")
    return rows.only(*TOTALS, "player__time_zone").filter(pk=player_id)


@prepared
def _awards_for(player_id: int, cause: str) -> QuerySet[Award, tuple[int]]:
    return Award.objects.filter(player=player_id, cause=cause).values_list("pk")


@prepared
def _levels_between(before: int, after: int) -> QuerySet[Level]:
    return Level.objects.filter(xp__gt=before, xp__lte=after)


@prepared
def _goals_of(player_id: int) -> QuerySet[Achievement, Any]:
    unlocked = Unlock.objects.filter(player=player_id, achievement=OuterRef("pk"))
    return Achievement.objects.filter(~Exists(unlocked), is_active=True).values_list(*Goal._fields)


@prepared
def _achievement(key: int) -> QuerySet[Achievement]:
    return Achievement.objects.filter(pk=key)
