"""Starting a run: a free one, the daily challenge or a drill."""

from dataclasses import asdict
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from convdash.clock import site_day
from convdash.players.models import Player
from convdash.prepared import insert, prepared
from game.models import Character, DailyChallenge, Mode, Rulebook, Run, Season, Turn
from game.models.runs import RULES_JSON
from game.partner.embedded import Speech, open_talk
from game.services.daily import challenge_on
from game.services.growth import Drill, recent_average
from game.services.runs import new_turn
from game.services.scripts import load_script
from game.services.seasons import current_judge, enter_season

REMEMBERED_RUNS = 12
DRILL_SECONDS = 40


class NoScenesError(Exception):
    """The character's speaking style has nothing to say in this mode."""


def start_run(
    player: Player,
    mode: Mode,
    character: Character,
    *,
    now: datetime,
    turn_count: int | None = None,
    time_limit: int | None = None,
    voice: bool = False,
) -> Run:
    standard = mode.standard_terms(voice=voice)
    terms: dict[str, Any] = {
        "turn_count": turn_count or standard["turn_count"],
        "time_limit": time_limit or standard["time_limit"],
    }
    is_practice, season = terms != standard, enter_season(mode, now=now, voice=voice)
    if voice:
        terms |= {"is_voice": True, "typing_limit": max(mode.time_limit, terms["time_limit"])}
    run = _set_up(player, mode, character, now=now, season=season, is_practice=is_practice, **terms)
    recent_scenes = [scene for (scene,) in _recent_scenes(player.pk, mode.pk, character.pk)]
    return _store(run, _opening(run, seed=run.seed, recent_scenes=recent_scenes))


@transaction.atomic
def start_daily(player: Player, *, now: datetime) -> Run:
    """The first try is ranked, and is resumed while it lasts. Later ones are practice."""
    planned = challenge_on(site_day(now))
    if planned is None:
        raise NoScenesError
    defaults = {"mode": planned.mode, "character": planned.character}
    # The lock makes a double click resume the first try, where it would otherwise clash with it.
    daily = DailyChallenge.objects.select_for_update().get_or_create(day=planned.day, defaults=defaults)[0]
    first = player.runs.filter(daily=daily, is_practice=False).first()
    if first and first.is_playing:
        return first
    # The day keeps the terms of its first try, so that an edit does not split its board. A new judge must.
    if daily.season is None or not current_judge().items() <= daily.season.setup.items():
        daily.season = enter_season(daily.mode, now=now)
        daily.save(update_fields=["season"])
    run = _set_up(
        player,
        daily.mode,
        daily.character,
        now=now,
        season=daily.season,
        daily=daily,
        is_practice=bool(first),
    )
    return _store(run, _opening(run, seed=daily.seed, recent_scenes=[]))


def start_drill(player: Player, drill: Drill, *, now: datetime) -> Run:
    run = _set_up(
        player,
        drill.mode,
        drill.character,
        now=now,
        is_practice=True,
        turn_count=len(drill.lines),
        time_limit=DRILL_SECONDS,
        focus=drill.aspect,
        lines=[asdict(line) for line in drill.lines],
    )
    return _store(run, drill.lines[0].as_speech())


def _set_up(
    player: Player,
    mode: Mode,
    character: Character,
    *,
    now: datetime,
    season: Season | None = None,
    **fields: Any,
) -> Run:
    """A run on its season's terms, but for those that ``fields`` sets."""
    rulebook, season = Rulebook.current(), season or enter_season(mode, now=now)
    terms = dict(season.setup)
    rules = rulebook.rules_for(Decimal(str(terms.pop("speed_weight"))))
    return Run(
        player=player,
        mode=mode,
        character=character,
        style_id=character.style_id,
        scoring=RULES_JSON.dump_python(rules, mode="json"),
        judge_deadline=rulebook.judge_deadline,
        season=season,
        combo_season=enter_season(None, now=now),
        baseline=recent_average(player.pk),
        started_at=now,
        active_at=now,
        **terms | fields,
    )


def _opening(run: Run, *, seed: int, recent_scenes: list[str]) -> Speech:
    script = load_script(run).value
    if not script.scenes:
        raise NoScenesError
    return open_talk(
        script,
        turns=run.turn_count,
        seed=seed,
        player_name=run.player.display_name,
        recent_scenes=recent_scenes,
        same_for_all=run.daily_id is not None,
    )


@transaction.atomic
def _store(run: Run, opening: Speech) -> Run:
    """Only this needs a transaction. On SQLite, every turn of every run waits for one to end."""
    insert(run)
    insert(new_turn(run, 1, opening))
    return run


@prepared
def _recent_scenes(player_id: int, mode_id: int, character_id: int) -> QuerySet[Turn, tuple[str]]:
    alike = Run.objects.filter(player=player_id, mode=mode_id, character=character_id)
    turns = Turn.objects.filter(run__in=alike.order_by("-started_at")[:REMEMBERED_RUNS]).exclude(scene="")
    return turns.order_by("run__started_at", "number").values_list("scene")
