"""Keeping the boards in step with runs and players."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from convdash.clock import site_day
from convdash.players.models import Player
from game.models import Run, Standing
from game.ranking import Kind, Period, board_key

LISTING_FIELDS = {"is_active", "is_guest", "is_hidden"}


def enter_on_boards(run: Run) -> None:
    keys = [key for key, _, _ in _entries(run)]
    _write(run.player, [run], Standing.objects.filter(player=run.player_id, board__in=keys))


@transaction.atomic
def set_struck(runs: QuerySet[Run], *, struck: bool) -> int:
    """Take runs off the boards, or put them back. Their players' next best runs take their places."""
    players = list(Player.objects.filter(pk__in=runs.values("player")))
    changed = Run.objects.filter(pk__in=list(runs.values_list("pk", flat=True))).update(is_struck=struck)
    for player in players:
        Standing.objects.filter(player=player).exclude(board__startswith=Kind.DUEL).delete()
        ranked = player.runs.filter(unranked="", is_struck=False).select_related("daily")
        _write(player, ranked.order_by("ended_at"), [])
    return changed


def follow_player(
    instance: Player, created: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    """Hears a player being saved: hiding, a ban and a guest's sign-up reach the boards at once."""
    if not created and (update_fields is None or LISTING_FIELDS & update_fields):
        Standing.objects.filter(player=instance).update(is_listed=instance.is_listed)


def _write(player: Player, runs: Iterable[Run], existing: Iterable[Standing]) -> None:
    values = {standing.board: standing.value for standing in existing}
    changed = {}
    for run in runs:
        assert run.ended_at is not None
        for key, points, adds_up in _entries(run):
            before = values.get(key, 0)
            if (value := before + points if adds_up else points) > before:
                values[key] = value
                changed[key] = Standing(
                    board=key,
                    player=player,
                    value=value,
                    achieved_at=run.ended_at,
                    is_listed=player.is_listed,
                )
    Standing.objects.bulk_create(
        changed.values(),
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["value", "achieved_at"],
    )


def _entries(run: Run) -> Iterator[tuple[str, int, bool]]:
    """Each board that a ranked run is on, its points there, and whether they add to earlier ones."""
    assert run.ended_at is not None
    day, score = site_day(run.ended_at), run.score or 0
    if run.is_voice:
        yield from ((board_key(Kind.VOICE, period, day, run.season_id), score, False) for period in Period)
        return
    for period in (Period.WEEK, Period.ALL):
        yield board_key(Kind.XP, period, day, None), run.board_xp, True
    for period in Period:
        yield board_key(Kind.BEST, period, day, run.season_id), score, False
    yield board_key(Kind.COMBO, Period.ALL, day, run.combo_season_id), run.best_combo, False
    if run.daily:
        yield board_key(Kind.DAILY, Period.TODAY, run.daily.day, run.season_id), score, False
