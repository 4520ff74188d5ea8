"""The steps of a turn: (writing,) held, open, (judging,) scored.

Each step checks the turn's status under the run's lock. One that comes second to a race, such as a
reply sent twice or a timeout against a reply, finds the status changed and does nothing.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction
from uuid import UUID

from django.db import transaction

from convdash.llm.calls import Outcome
from game.judges.panel import Ruling
from game.judges.verdict import Engine, Exchange, Language
from game.models import Run, Turn
from game.partner.embedded import Memory, Speech
from game.scoring import LATE_SPEED, next_combo, score_speed, score_turn
from game.services.ending import sum_up
from game.services.runs import Change, lock_run, new_turn, note_change
from game.services.statistics import report_turn
from game.timing import reading_time
from game.voice.clips import Fault
from game.voice.delivery import Delivery

LEASE_MARGIN = timedelta(seconds=3)
RUN_TOTALS = ("combo", "best_combo", "xp")
REPLY_FIELDS = ("reply", "was_pasted", "timed_out", "seconds", "delivery")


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
    run_id: UUID, number: int, *, language: Language, now: datetime, aloud: bool = False
) -> Change | None:
    """Show a held line and start its clock, or set it to start once the line has been read ``aloud``."""
    turn = lock_turn(run_id, number, Turn.Status.HELD)
    if turn is None:
        return None
    turn.opened_at = now + reading_time(turn.line) if aloud and turn.run.is_voice else now
    turn.language, turn.is_transcribing, turn.fault = language, False, ""
    fields = ("opened_at", "language", "is_transcribing", "fault")
    return move_turn(turn, Turn.Status.OPEN, *fields, due_at=turn.clock.closes_at, now=now)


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
    turn = lock_run(run_id).turns.filter(status=Turn.Status.OPEN, opened_at__lt=watching_since).first()
    if turn is None:
        return None
    turn.was_interrupted = True
    return move_turn(turn, Turn.Status.HELD, "was_interrupted", due_at=None, now=now)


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
    return move_turn(turn, turn.status, due_at=_lease(turn.run, now), now=now)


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
    _score(turn, ruling, due_at=None, now=now)
    change = _follow_up(turn, next_speech, rewriting=rewriting, now=now)
    return replace(change, turns=(turn, *change.turns))


@transaction.atomic
def score_at_once(run_id: UUID, number: int, reply: Reply, rule: Callable[[Turn], Ruling]) -> Change | None:
    """Accept and score a reply in one step, for a judge that takes only milliseconds.

    Its XP and the next line are left to ``move_on``, under a lease, so that the result need not wait.
    """
    turn = _lock_turn_for(reply, run_id, number)
    if turn is None:
        return None
    _note_reply(turn, reply)
    now = reply.arrived_at
    _score(turn, rule(turn), due_at=_lease(turn.run, now), now=now)
    return note_change(turn.run, turn, now=now, fields=RUN_TOTALS)


@transaction.atomic
def move_on(
    run_id: UUID, number: int, speak: Callable[[Turn], Speech | None], *, now: datetime
) -> Change | None:
    turn = lock_turn(run_id, number, Turn.Status.SCORED)
    if turn is None or turn.due_at is None:
        return None
    Turn.objects.filter(pk=turn.pk).update(due_at=None)
    return _follow_up(turn, speak(turn), rewriting=False, now=now)


@transaction.atomic
def finish_line(run_id: UUID, number: int, written: str | Outcome, *, now: datetime) -> Change | None:
    """Hold the LLM's line, or keep the embedded one and note why there is no other."""
    turn = lock_turn(run_id, number, Turn.Status.WRITING)
    return _hold_line(turn, written, now=now) if turn else None


def overdue_turns(before: datetime) -> list[tuple[UUID, int]]:
    return list(Turn.objects.filter(due_at__lte=before).values_list("run_id", "number"))


def exchange_of(turn: Turn, reply: str, language: Language) -> Exchange:
    earlier = Turn.objects.filter(run=turn.run_id, number__lt=turn.number).order_by("number")
    history = tuple(text for pair in earlier.values_list("line", "reply") for text in pair)
    return Exchange(turn.line, reply, history, language)


def speed_of(turn: Turn) -> Fraction:
    assert turn.seconds is not None
    return Fraction(LATE_SPEED) if turn.timed_out else score_speed(turn.seconds, turn.limit)


def lock_turn(run_id: UUID, number: int, *statuses: str) -> Turn | None:
    return lock_run(run_id).turns.filter(number=number, status__in=statuses).first()


def move_turn(turn: Turn, status: str, *fields: str, due_at: datetime | None, now: datetime) -> Change:
    turn.status, turn.due_at = status, due_at
    turn.save(update_fields=["status", "due_at", *fields])
    return note_change(turn.run, turn, now=now)


def hold_again(turn: Turn, fault: Fault, *, now: datetime) -> Change:
    """Start a voice turn over. Its line has been seen, so a retake is late unless the fault was ours."""
    turn.fault = fault
    turn.was_retaken |= fault is not Fault.TRANSCRIBER_FAILED
    return move_turn(turn, Turn.Status.HELD, "fault", "was_retaken", due_at=None, now=now)


def _lock_turn_for(reply: Reply, run_id: UUID, number: int) -> Turn | None:
    """The turn, if it is open and the reply came within its grace. A clip that did has claimed it."""
    turn = lock_turn(run_id, number, Turn.Status.OPEN)
    if turn and (turn.is_transcribing if reply.spoken else reply.arrived_at <= turn.clock.closes_at):
        return turn
    return None


def _score(turn: Turn, ruling: Ruling, *, due_at: datetime | None, now: datetime) -> None:
    run, verdict = turn.run, ruling.verdict
    score = score_turn(verdict.aspects, speed_of(turn), run.rules, replied=bool(turn.reply))
    run.combo = next_combo(run.combo, score.total, run.rules)
    run.best_combo = max(run.best_combo, run.combo)
    run.xp += score.xp
    fields = asdict(score) | verdict.aspects.as_dict()
    fields |= {
        "status": Turn.Status.SCORED,
        "due_at": due_at,
        "scored_at": now,
        "combo": run.combo,
        "advice": verdict.advice,
        "comment": verdict.comment,
        "marks": [asdict(mark) for mark in verdict.marks],
        "flaw": verdict.flaw or "",
        "judge": verdict.engine,
        "judge_version": verdict.version,
        "fallback": ruling.fallback or "",
    }
    for name, value in fields.items():
        setattr(turn, name, value)
    turn.save(update_fields=[*fields, *REPLY_FIELDS])


def _follow_up(turn: Turn, next_speech: Speech | None, *, rewriting: bool, now: datetime) -> Change:
    run, gains, added = turn.run, [report_turn(turn, now=now)], []
    if next_speech and run.is_playing:
        following = new_turn(run, turn.number + 1, next_speech)
        if rewriting:
            following.status, following.due_at = Turn.Status.WRITING, _lease(run, now)
        following.save()
        added.append(following)
    elif run.status != Run.Status.FINISHED:  # Quitting just after the last score has summed it up already.
        gains.append(sum_up(run, now=now))
    return replace(note_change(run, *added, now=now, fields=RUN_TOTALS), gains=tuple(gains))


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
    now = reply.arrived_at
    return move_turn(turn, Turn.Status.JUDGING, *REPLY_FIELDS, due_at=_lease(turn.run, now), now=now)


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


def _lease(run: Run, now: datetime) -> datetime:
    return now + timedelta(seconds=run.judge_deadline) + LEASE_MARGIN
