"""The steps that only a voice run's turns take. Like the others, each does nothing if it loses a race."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from game.models import Turn
from game.services.runs import Change
from game.services.turn_rows import LEASE_MARGIN, lock_turn, move_turn
from game.services.turns import hold_again
from game.voice.clips import Fault

TRANSCRIPTION_SECONDS = 10


@transaction.atomic
def end_reading(run_id: UUID, number: int, *, now: datetime) -> Change | None:
    """The line has been read aloud. That can only bring the start of the clock forward."""
    turn = lock_turn(run_id, number, Turn.Status.OPEN)
    if turn is None or turn.is_transcribing or turn.clock.opened_at <= now:
        return None
    turn.opened_at = now
    return move_turn(turn, turn.status, "opened_at", due_at=turn.clock.closes_at, now=now)


@transaction.atomic
def claim_turn(run_id: UUID, number: int, *, now: datetime) -> Change | None:
    """Keep the deadline, and any second clip, off a turn while its clip is measured and transcribed."""
    turn = lock_turn(run_id, number, Turn.Status.OPEN)
    if turn is None or turn.is_transcribing or now > turn.clock.closes_at:
        return None
    turn.is_transcribing, turn.fault = True, ""
    lease = now + timedelta(seconds=TRANSCRIPTION_SECONDS) + LEASE_MARGIN
    return move_turn(turn, turn.status, "is_transcribing", "fault", due_at=lease, now=now)


@transaction.atomic
def refuse_clip(run_id: UUID, number: int, fault: Fault, *, now: datetime) -> Change | None:
    """Give a claimed turn back: with its clock still running if there is time, or else to start again."""
    turn = lock_turn(run_id, number, Turn.Status.OPEN)
    if turn is None or not turn.is_transcribing:
        return None
    if fault is Fault.TRANSCRIBER_FAILED or now >= turn.clock.deadline:
        return hold_again(turn, fault, now=now)
    turn.is_transcribing, turn.fault = False, fault
    return move_turn(turn, turn.status, "is_transcribing", "fault", due_at=turn.clock.closes_at, now=now)
