"""Racing the scores of a recorded run, when there is no one to duel."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Avg, F, Q
from django.db.models.functions import Abs

from convdash.clock import site_day
from convdash.players.models import Player
from game.duels.rating import Result, result_of
from game.models import Race, Run, Turn
from game.services.starting import start_daily

USUAL_SCORE = 70


class NoRecordingError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Laps:
    """Both runs' totals, as far as the player has come."""

    own: list[int]
    recorded: list[int]

    @property
    def own_points(self) -> int:
        return sum(self.own)

    @property
    def recorded_points(self) -> int:
        return sum(self.recorded)

    @property
    def result(self) -> Result:
        return result_of(self.own_points, self.recorded_points)


def find_recording(player: Player, *, now: datetime) -> Run | None:
    """The ranked try at today's challenge that is nearest to the player's level; their own comes last."""
    ranked = Run.objects.filter(
        daily__day=site_day(now), season=F("daily__season"), unranked="", is_struck=False
    ).filter(Q(player=player) | Q(player__is_active=True, player__is_hidden=False))
    level = player.runs.aggregate(mean=Avg("score"))["mean"] or USUAL_SCORE
    nearest = ranked.order_by(Abs(F("score") - round(level)), "ended_at")
    return nearest.exclude(player=player).first() or nearest.first()


@transaction.atomic
def start_race(player: Player, *, now: datetime) -> Run:
    recording = find_recording(player, now=now)
    if recording is None:
        raise NoRecordingError
    run = start_daily(player, now=now)
    Race.objects.get_or_create(run=run, defaults={"totals": _totals(recording)})
    return run


def laps_of(run: Run) -> Laps | None:
    race = Race.objects.filter(run=run).first() if run.daily_id else None
    if race is None:
        return None
    own = _totals(run)
    return Laps(own, race.totals[: len(own)])


def _totals(run: Run) -> list[int]:
    return list(
        run.turns.filter(status=Turn.Status.SCORED).order_by("number").values_list("total", flat=True)
    )
