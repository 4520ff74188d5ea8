"""Starting, finding and ending runs."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from convdash.llm.endpoint import configured_endpoint
from convdash.players.models import Player
from game.judges import embedded
from game.judges.verdict import Engine
from game.models import Character, Mode, Rulebook, Run, Turn
from game.models.runs import RULES_JSON
from game.partner.embedded import Speech, comment_on_run, open_talk
from game.scoring import average, average_aspects
from game.services.scripts import load_script
from game.timing import ABANDONED_AFTER

REMEMBERED_RUNS = 12


class NoScenesError(Exception):
    """The character's speaking style has nothing to say in this mode."""


@dataclass(frozen=True, slots=True)
class Change:
    """A run as one transaction left it, with the turns that it touched."""

    run: Run
    turns: tuple[Turn, ...] = ()


def runs_of(player_id: int | None) -> QuerySet[Run]:
    """The only way to a run for pages and sockets alike, so that a stranger finds nothing."""
    return Run.objects.filter(player=player_id).select_related("mode", "character")


def start_run(
    player: Player,
    mode: Mode,
    character: Character,
    *,
    now: datetime,
    turn_count: int | None = None,
    time_limit: int | None = None,
) -> Run:
    script = load_script(character, mode.flow)
    if not script.scenes:
        raise NoScenesError
    rulebook, endpoint = Rulebook.current(), configured_endpoint()
    turn_count, time_limit = turn_count or mode.turn_count, time_limit or mode.time_limit
    run = Run(
        player=player,
        mode=mode,
        character=character,
        turn_count=turn_count,
        time_limit=time_limit,
        is_practice=(turn_count, time_limit) != (mode.turn_count, mode.time_limit),
        scoring=RULES_JSON.dump_python(rulebook.rules_for(mode.speed_weight), mode="json"),
        judge=Engine.LLM if endpoint else Engine.EMBEDDED,
        judge_version=endpoint.model if endpoint else embedded.version(),
        judge_deadline=rulebook.judge_deadline,
        started_at=now,
        active_at=now,
    )
    opening = open_talk(
        script,
        turns=turn_count,
        seed=run.seed,
        player_name=player.display_name,
        recent_scenes=_recent_scenes(run),
    )
    with transaction.atomic():
        run.save(force_insert=True)
        new_turn(run, 1, opening).save()
    return run


def _recent_scenes(run: Run) -> list[str]:
    alike = Run.objects.filter(player=run.player, mode=run.mode, character=run.character)
    turns = Turn.objects.filter(run__in=alike.order_by("-started_at")[:REMEMBERED_RUNS]).exclude(scene="")
    return list(turns.order_by("run__started_at", "number").values_list("scene", flat=True))


def new_turn(run: Run, number: int, speech: Speech) -> Turn:
    return Turn(
        run=run,
        number=number,
        line=speech.text,
        scene=speech.scene,
        memory=speech.memory.model_dump(mode="json", exclude_defaults=True),
        example=speech.example,
        why_ja=speech.why_ja,
        why_en=speech.why_en,
    )


def lock_run(run_id: UUID) -> Run:
    """Every change to a run or its turns takes this lock first, which settles all their races."""
    return Run.objects.select_for_update().get(pk=run_id)


def note_change(run: Run, *turns: Turn, now: datetime, fields: tuple[str, ...] = ()) -> Change:
    run.seq += 1
    run.active_at = now
    run.save(update_fields=["seq", "active_at", *fields])
    return Change(run, turns)


@transaction.atomic
def snapshot(run_id: UUID) -> Change:
    run = lock_run(run_id)
    return Change(run, tuple(run.turns.order_by("number")))


@transaction.atomic
def abandon_run(run_id: UUID, *, now: datetime, only_if_idle: bool = False) -> Change | None:
    """End a run early. What was scored is kept, and a reply being judged still gets its score."""
    run = lock_run(run_id)
    if not run.is_playing or (only_if_idle and run.active_at > now - ABANDONED_AFTER):
        return None
    run.turns.exclude(status__in=[Turn.Status.JUDGING, Turn.Status.SCORED]).delete()
    sum_up(run, now=now)
    return note_change(run, now=now)


def idle_run_ids(now: datetime) -> list[UUID]:
    idle = Run.objects.filter(ended_at=None, active_at__lte=now - ABANDONED_AFTER)
    return list(idle.values_list("pk", flat=True))


def sum_up(run: Run, *, now: datetime) -> None:
    """Give a locked run its final status, score and closing comment."""
    turns = list(run.turns.filter(status=Turn.Status.SCORED))
    finished = len(turns) == run.turn_count
    run.status = Run.Status.FINISHED if finished else Run.Status.ABANDONED
    run.ended_at = now
    run.is_ranked = finished and not run.is_practice and all(turn.judge != Engine.NONE for turn in turns)
    if turns:
        run.score = average(turn.total for turn in turns)
        run.grade = run.rules.grade_of(run.score).letter
        run.comment = comment_on_run(
            load_script(run.character, run.mode.flow).phrasebook,
            aspects=average_aspects([turn.aspects for turn in turns]),
            speed=average(turn.speed for turn in turns),
            total=run.score,
            seed=run.seed,
        )
    run.save()
