"""The two transactions around an evaluation: taking the lease, and recording the decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction

from convdash.prepared import insert, update
from eavesdrop.listener.deciding import PAUSE
from eavesdrop.listener.decisions import Decision, Reason
from eavesdrop.listener.talk import Message, Situation
from eavesdrop.models import Evaluation, Listener
from eavesdrop.services.listening.hearing import lock_listener
from eavesdrop.services.listening.memory import as_json, recall

LEASE = timedelta(seconds=15)
LLM_LEASE = timedelta(minutes=2)
"""Longer than the most calls that one decision makes, each at its deadline."""

ReadWindow = Callable[[], Sequence[Message]]


@dataclass(frozen=True, slots=True)
class Shift:
    listener: Listener
    """As it was when the lease was taken."""
    situation: Situation


@dataclass(frozen=True, slots=True)
class Outcome:
    evaluation: Evaluation | None = None
    """None if the listener was not due, or another process holds its lease."""
    due_at: datetime | None = None
    """When the caller should evaluate again."""


@transaction.atomic
def begin(listener_id: int, read_window: ReadWindow, *, now: datetime) -> Shift | Outcome:
    listener = lock_listener(listener_id)
    if listener is None or not listener.is_on or (listener.leased_until and listener.leased_until > now):
        return Outcome()  # The lease's holder will find whatever has come since.
    if listener.due_at is None or listener.due_at > now:
        return Outcome(due_at=listener.due_at)
    since, paused = listener.listens_since, listener.judged_revision == listener.revision
    window = [message for message in read_window() if since is None or message.at >= since]
    # What a person wrote while the listener was posting would otherwise hide behind its own message.
    while window and not paused and not window[-1].is_from_person:
        window.pop()
    if not window:
        Listener.objects.filter(pk=listener_id).update(due_at=None, judged_revision=listener.revision)
        return Outcome()
    listener.leased_until = now + (LLM_LEASE if listener.endpoint else LEASE)
    update(listener, "leased_until")
    interventions, answered = recall(listener, now)
    return Shift(
        listener,
        Situation(
            window, now, listener.name, listener.interval, interventions, answered, listener.unread, paused
        ),
    )


@transaction.atomic
def conclude(shift: Shift, decision: Decision, read_window: ReadWindow, *, posted_as: int | None) -> Outcome:
    then = shift.listener
    listener = lock_listener(then.pk)
    if listener is None:
        return Outcome()
    evaluation = _evaluation(shift, decision, posted_as)
    if listener.erasures != then.erasures:
        _leave_out_erased(evaluation, shift, read_window())
    insert(evaluation)
    if listener.leased_until != then.leased_until:
        return Outcome(evaluation)
    listener.leased_until = None
    listener.judged_revision = max(listener.judged_revision, then.revision)
    if decision.read_by_llm:
        listener.unread = max(0, listener.unread - then.unread)
    if listener.revision == then.revision:
        listener.due_at = _next_pause(shift, decision)
    update(listener, "leased_until", "judged_revision", "unread", "due_at")
    return Outcome(evaluation, listener.due_at)


def _evaluation(shift: Shift, decision: Decision, posted_as: int | None) -> Evaluation:
    situation = shift.situation
    return Evaluation(
        listener=shift.listener,
        at=situation.now,
        first_read=situation.window[0].id,
        last_read=situation.window[-1].id,
        state=decision.state or "",
        reason=decision.reason,
        judge=decision.judge,
        version=decision.version,
        calls=decision.calls,
        tokens=decision.tokens,
        detail=dict(decision.detail),
        posted_as=posted_as,
        reply=decision.reply or "",
        context=as_json(situation.intervention(decision).context) if decision.intervenes else [],
    )


def _leave_out_erased(evaluation: Evaluation, shift: Shift, window: Sequence[Message]) -> None:
    """``forget`` ran while the listener was judging, and so could not reach this decision."""
    left = {message.id for message in window}
    evaluation.detail = {}
    evaluation.context = [saved for saved in evaluation.context if saved["id"] in left]
    shift.listener.verdicts.all().delete()


def _next_pause(shift: Shift, decision: Decision) -> datetime | None:
    """When the LLM should read what it has skipped, unless the talk goes on."""
    situation = shift.situation
    is_read = situation.paused or decision.read_by_llm or decision.reason in (Reason.COOLDOWN, Reason.TOO_FEW)
    return None if is_read or not shift.listener.endpoint else situation.window[-1].at + PAUSE
