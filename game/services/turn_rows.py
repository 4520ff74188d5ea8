"""Finding a turn, locking it, and storing that it has moved on."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from convdash.prepared import prepared, update
from game.judges.verdict import Exchange, Language
from game.models import Run, Turn
from game.services.runs import Change, lock_if_unchanged, lock_run, note_change

LEASE_MARGIN = timedelta(seconds=3)


def lock_turn(run_id: UUID, number: int, *statuses: str, known: Turn | None = None) -> Turn | None:
    """``known`` is a turn as the caller's last step left it, which saves reading an unchanged run again.

    The caller gives it up: if the transaction fails, it is left with changes that were never stored.
    """
    if known and known.number == number and lock_if_unchanged(known.run):
        return known if known.status in statuses else None
    run = lock_run(run_id)
    for turn in _numbered(run_id, number):
        if turn.status in statuses:
            turn.run = run
            return turn
    return None


def move_turn(turn: Turn, status: str, *fields: str, due_at: datetime | None, now: datetime) -> Change:
    turn.status, turn.due_at = status, due_at
    update(turn, "status", "due_at", *fields)
    return note_change(turn.run, turn, now=now)


def lease(run: Run, now: datetime) -> datetime:
    return now + timedelta(seconds=run.judge_deadline) + LEASE_MARGIN


def overdue_turns(before: datetime) -> list[tuple[UUID, int]]:
    return list(Turn.objects.filter(due_at__lte=before).values_list("run_id", "number"))


def exchange_of(turn: Turn, reply: str, language: Language) -> Exchange:
    history = tuple(text for pair in _said_before(turn.run_id, turn.number) for text in pair)
    return Exchange(turn.line, reply, history, language)


@prepared
def _numbered(run_id: UUID, number: int) -> QuerySet[Turn]:
    return Turn.objects.filter(run=run_id, number=number)


@prepared
def _said_before(run_id: UUID, number: int) -> QuerySet[Turn, tuple[str, str]]:
    return Turn.objects.filter(run=run_id, number__lt=number).order_by("number").values_list("line", "reply")
