"""Finding a run, locking it and noting that it has changed."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from convdash.prepared import prepared, single, update
from convdash.progress.services import Gains
from game.judges.verdict import Exchange
from game.models import Run, Turn
from game.partner.embedded import Speech


@dataclass(frozen=True, slots=True)
class Change:
    """A run as one transaction left it, with the turns that it touched."""

    run: Run
    turns: tuple[Turn, ...] = ()
    gains: tuple[Gains, ...] = ()
    exchange: Exchange | None = None
    """The first turn's, where it has just been opened or its judging has just been leased."""


def runs_of(player_id: int | None) -> QuerySet[Run]:
    """The only way to a run for pages and sockets alike, so that a stranger finds nothing."""
    return Run.objects.filter(player=player_id).select_related("mode", "character", "daily")


def own_run(run_id: UUID, player_id: int | None) -> Run:
    """One of ``runs_of`` the player. Raises ``Run.DoesNotExist``."""
    return single(_own(run_id, player_id), Run)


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
    return single(_locked(run_id), Run)


def lock_if_unchanged(run: Run) -> bool:
    """Take the same lock, and say whether the run and its turns are still as ``run`` has them."""
    return _locked_version(run.pk) == [(run.seq, run.is_struck)]


def note_change(run: Run, *turns: Turn, now: datetime, fields: tuple[str, ...] = ()) -> Change:
    run.seq += 1
    run.active_at = now
    update(run, "seq", "active_at", *fields)
    return Change(run, turns)


@transaction.atomic
def snapshot(run_id: UUID) -> Change:
    run = lock_run(run_id)
    return Change(run, tuple(turns_of(run)))


def turns_of(run: Run) -> list[Turn]:
    turns = _in_order(run.pk)
    for turn in turns:
        turn.run = run
    return turns


@prepared
def _own(run_id: UUID, player_id: int | None) -> QuerySet[Run]:
    return runs_of(player_id).filter(pk=run_id)


@prepared
def _locked(run_id: UUID) -> QuerySet[Run]:
    return Run.objects.select_for_update(of=["self"]).select_related("mode", "character").filter(pk=run_id)


@prepared
def _locked_version(run_id: UUID) -> QuerySet[Run, tuple[int, bool]]:
    # Staff strike a run without its lock, and so without counting a change.
    return Run.objects.select_for_update().filter(pk=run_id).values_list("seq", "is_struck")


@prepared
def _in_order(run_id: UUID) -> QuerySet[Turn]:
    return Turn.objects.filter(run=run_id).order_by("number")
