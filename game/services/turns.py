"""The steps of a turn: (writing,) held, open, (judging,) scored.

Each step checks the turn's status under the run's lock. One that comes second to a race, such as a
reply sent twice or a timeout against a reply, finds the status changed and does nothing.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from convdash.llm.calls import Outcome
from convdash.prepared import prepared
from game.judges.panel import Ruling
from game.judges.verdict import Engine, Language, as_language
from game.models import Turn
from game.partner.embedded import Memory, Speech
from game.services.runs import Change, lock_run
from game.services.settling import REPLY_FIELDS, settle
from game.services.turn_rows import exchange_of, lease, lock_turn, move_turn
from game.timing import reading_time
from game.voice.clips import Fault
from game.voice.delivery import Delivery


@dataclass(frozen=True, slots=True)
class Spoken:
    delivery: Delivery
    clip_seconds: float
    uploaded_at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    text: str
    arrived_at: datetime
    lag: timedelta = timedelta()
    at_deadline: bool = False
    """The page sent it because the countdown ran out."""
    pasted: bool = False
    spoken: Spoken | None = None
    """With this, ``arrived_at`` is when the transcript did."""


@transaction.atomic
def open_turn(
    run_id: UUID,
    number: int,
    *,
    language: Language,
    now: datetime,
    aloud: bool = False,
    known: Turn | None = None,
) -> Change | None:
    """Show a held line and start its clock, or set it to start once the line has been read ``aloud``."""
    turn = lock_turn(run_id, number, Turn.Status.HELD, known=known)
    if turn is None:
        return None
    turn.opened_at = now + reading_time(turn.line) if aloud and turn.run.is_voice else now
    turn.language, turn.is_transcribing, turn.fault = language, False, ""
    fields = ("opened_at", "language", "is_transcribing", "fault")
    change = move_turn(turn, Turn.Status.OPEN, *fields, due_at=turn.clock.closes_at, now=now)
    return replace(change, exchange=exchange_of(turn, "", language))


@transaction.atomic
def accept_reply(run_id: UUID, number: int, reply: Reply) -> Change | None:
    """Stop the clock and store the reply, so that it survives whatever happens to the judging."""
    turn = _lock_turn_for(reply, run_id, number)
    if turn is None:
        return None
    return _stop_clock(turn, reply)


@transaction.atomic
def undo_outage(run_id: UUID, *, now: datetime, watching_since: datetime) -> Change | None:
    """Hold again a turn that was open before the last outage ended: that is not the player's time."""
    run = lock_run(run_id)
    for turn in _open_before(run_id, watching_since):
        turn.run, turn.was_interrupted = run, True
        return move_turn(turn, Turn.Status.HELD, "was_interrupted", due_at=None, now=now)
    return None


@transaction.atomic
def take_over(run_id: UUID, number: int, *, now: datetime, watching_since: datetime) -> Change | None:
    """Step in on an overdue turn. If work on it is left to do, the caller holds the lease."""
    turn = lock_turn(run_id, number, *Turn.Status)
    if turn is None or turn.due_at is None or turn.due_at > now:
        return None
    if turn.status == Turn.Status.OPEN:
        if held := undo_outage(run_id, now=now, watching_since=watching_since):
            return held
        if turn.is_transcribing:
            return hold_again(turn, Fault.INTERRUPTED, now=now)
        return _stop_clock(turn, Reply(text="", arrived_at=now, at_deadline=True))
    if turn.status == Turn.Status.WRITING:
        return _hold_line(turn, Outcome.LATE, now=now)
    return _lease_judging(turn, now=now)


@transaction.atomic
def record_ruling(
    run_id: UUID, number: int, ruling: Ruling, *, next_speech: Speech | None, rewriting: bool, now: datetime
) -> Change | None:
    """Score a turn and pay its XP; then add the next turn or, without one, end the run.

    With ``rewriting``, the next line stands by as the fallback while an LLM writes its own.
    """
    turn = lock_turn(run_id, number, Turn.Status.JUDGING)
    if turn is None:
        return None
    return settle(turn, ruling, next_speech, rewriting=rewriting, now=now)


@transaction.atomic
def score_at_once(
    opened: Turn, reply: Reply, rule: Callable[[Turn], Ruling], next_speech: Speech | None
) -> Change | None:
    """``accept_reply`` and ``record_ruling`` in one, for a reply that has been judged already."""
    turn = _lock_turn_for(reply, opened.run_id, opened.number, known=opened)
    if turn is None:
        return None
    _note_reply(turn, reply)
    return settle(turn, rule(turn), next_speech, rewriting=False, now=reply.arrived_at)


@transaction.atomic
def finish_line(run_id: UUID, number: int, written: str | Outcome, *, now: datetime) -> Change | None:
    """Hold the LLM's line, or keep the embedded one and note why there is no other."""
    turn = lock_turn(run_id, number, Turn.Status.WRITING)
    return _hold_line(turn, written, now=now) if turn else None


def hold_again(turn: Turn, fault: Fault, *, now: datetime) -> Change:
    """Start a voice turn over. Its line has been seen, so a retake is late unless the fault was ours."""
    turn.fault = fault
    turn.was_retaken |= fault is not Fault.TRANSCRIBER_FAILED
    return move_turn(turn, Turn.Status.HELD, "fault", "was_retaken", due_at=None, now=now)


def _lock_turn_for(reply: Reply, run_id: UUID, number: int, *, known: Turn | None = None) -> Turn | None:
    """The turn, if it is open and the reply came within its grace. A clip that did has claimed it."""
    turn = lock_turn(run_id, number, Turn.Status.OPEN, known=known)
    if turn and (turn.is_transcribing if reply.spoken else reply.arrived_at <= turn.clock.closes_at):
        return turn
    return None


def _note_reply(turn: Turn, reply: Reply) -> None:
    turn.reply, turn.was_pasted = reply.text, reply.pasted
    if spoken := reply.spoken:
        turn.delivery, is_late = asdict(spoken.delivery), turn.was_retaken
        seconds = turn.clock.seconds_to_speak(
            spoken.uploaded_at, clip_seconds=spoken.clip_seconds, onset=spoken.delivery.onset
        )
    else:
        seconds, is_late = turn.clock.seconds_taken(reply.arrived_at, lag=reply.lag), reply.at_deadline
    turn.timed_out = is_late or seconds > turn.limit
    turn.seconds = turn.limit if turn.timed_out else seconds


def _stop_clock(turn: Turn, reply: Reply) -> Change:
    _note_reply(turn, reply)
    return _lease_judging(turn, *REPLY_FIELDS, now=reply.arrived_at)


def _lease_judging(turn: Turn, *fields: str, now: datetime) -> Change:
    change = move_turn(turn, Turn.Status.JUDGING, *fields, due_at=lease(turn.run, now), now=now)
    return replace(change, exchange=exchange_of(turn, turn.reply, as_language(turn.language)))


def _hold_line(turn: Turn, written: str | Outcome, *, now: datetime) -> Change:
    if isinstance(written, Outcome):
        turn.partner_fallback = written
    else:
        turn.line, turn.partner = written, Engine.LLM
        turn.example = turn.why_ja = turn.why_en = ""
        turn.memory = (
            Memory.model_validate(turn.memory).off_script().model_dump(mode="json", exclude_defaults=True)
        )
    fields = ("line", "partner", "partner_fallback", "example", "why_ja", "why_en", "memory")
    return move_turn(turn, Turn.Status.HELD, *fields, due_at=None, now=now)


@prepared
def _open_before(run_id: UUID, moment: datetime) -> QuerySet[Turn]:
    return Turn.objects.filter(run=run_id, status=Turn.Status.OPEN, opened_at__lt=moment)
