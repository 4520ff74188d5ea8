"""Ending a run, and deciding whether it is ranked."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from convdash.prepared import update
from convdash.progress.services import Gains
from game.judges.verdict import Engine
from game.labels import ASPECTS
from game.models import Run, Turn
from game.partner.embedded import comment_on_run
from game.ranking import BOARD_QUALITY, MAX_FALLBACKS, Unranked, is_impossible
from game.scoring import Aspects, average
from game.services.growth import averages_of
from game.services.runs import Change, lock_run, note_change, turns_of
from game.services.scripts import load_script
from game.services.standings import enter_on_boards
from game.services.statistics import report_run
from game.timing import ABANDONED_AFTER

OUTCOME_FIELDS = ("status", "ended_at", "unranked", "score", "grade", "averages", "board_xp", "comment")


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


def sum_up(run: Run, *, now: datetime) -> Gains:
    """Give a locked run its final status, score and closing comment, and its places on the boards."""
    turns = [turn for turn in turns_of(run) if turn.status == Turn.Status.SCORED]
    finished = len(turns) == run.turn_count
    run.status = Run.Status.FINISHED if finished else Run.Status.ABANDONED
    run.ended_at = now
    run.unranked = _why_unranked(run, turns) if finished else Unranked.UNFINISHED
    if turns:
        run.score = average(turn.total for turn in turns)
        run.grade = run.rules.grade_of(run.score).letter
        run.averages = averages_of(turns)
        run.board_xp = sum(turn.xp for turn in turns if turn.quality >= BOARD_QUALITY)
        run.comment = comment_on_run(
            load_script(run).value.phrasebook,
            aspects=Aspects(**{name: run.averages[name] for name in ASPECTS}),
            speed=run.averages["speed"],
            total=run.score,
            seed=run.seed,
        )
    update(run, *OUTCOME_FIELDS)
    if run.is_ranked:
        enter_on_boards(run)
    # A run left to time out to its end has achieved nothing.
    return report_run(run, now=now) if finished and run.xp else Gains()


def _why_unranked(run: Run, turns: list[Turn]) -> str:
    answered = [turn for turn in turns if turn.reply]
    by_another = [
        turn for turn in answered if (turn.judge, turn.judge_version) != (run.judge, run.judge_version)
    ]
    reasons = {
        Unranked.UNFINISHED: not answered,
        Unranked.PRACTICE: run.is_practice,
        Unranked.NO_JUDGE: any(turn.judge == Engine.NONE for turn in turns),
        Unranked.FALLBACKS: len(by_another) > MAX_FALLBACKS,
        Unranked.PASTED: any(turn.was_pasted for turn in answered),
        Unranked.TYPED: any(turn.was_typed_instead for turn in answered),
        Unranked.IMPOSSIBLE: any(map(_came_too_fast, answered)),
    }
    return next((reason for reason, applies in reasons.items() if applies), "")


def _came_too_fast(turn: Turn) -> bool:
    if turn.delivery:
        return is_impossible(len(turn.reply), turn.delivery["seconds"])
    # After an outage the clock starts again, on a draft that was typed before it.
    return is_impossible(len(turn.reply), turn.seconds or 0) and not turn.was_interrupted
