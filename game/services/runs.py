"""Finding a run, locking it and noting that it has changed."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from convdash.progress.services import Gains
from game.models import Run, Turn
from game.partner.embedded import Speech


@dataclass(frozen=True, slots=True)
class Change:
    """A run as one transaction left it, with the turns that it touched."""

    run: Run
    turns: tuple[Turn, ...] = ()
    gains: tuple[Gains, ...] = ()


def runs_of(player_id: int | None) -> QuerySet[Run]:
    """The only way to a run for pages and sockets alike, so that a stranger finds nothing."""
    return Run.objects.filter(player=player_id).select_related("mode", "character", "daily")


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
