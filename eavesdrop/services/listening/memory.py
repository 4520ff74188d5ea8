"""A listener's history and verdicts, between their rows and the values that it decides on."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from channels.db import database_sync_to_async as in_database
from django.db.models import QuerySet
from pydantic import TypeAdapter

from convdash.prepared import prepared
from eavesdrop.listener.decisions import VERDICT_LIFE, Reason, State
from eavesdrop.listener.talk import HISTORY, Intervention, Message
from eavesdrop.models import CachedVerdict, Evaluation, Listener

_CONTEXT = TypeAdapter(tuple[Message, ...])


def as_json(context: Iterable[Message]) -> object:
    return _CONTEXT.dump_python(tuple(context), mode="json")


def recall(listener: Listener, now: datetime) -> tuple[list[Intervention], list[datetime]]:
    """Its recent interventions, and the times at which it answered a call."""
    since = now - max(HISTORY, listener.interval)
    interventions, answered = [], []
    for at, reason, state, reply, context in _spoken(listener.pk, since):
        if reason == Reason.CALLED:
            answered.append(at)
            continue
        if listener.listens_since and at < listener.listens_since:
            # It still starts a cooldown, but an LLM must not read what was said before it was allowed in.
            reply, context = "", []
        saved = _CONTEXT.validate_python(context)
        interventions.append(Intervention(at, reply, State(state or State.ACTIVE), saved))
    return interventions, answered


@prepared
def _spoken(listener_id: int, since: datetime) -> QuerySet[Evaluation, Any]:
    spoken = Evaluation.objects.filter(listener=listener_id, posted_as__isnull=False, at__gt=since)
    return spoken.values_list("at", "reason", "state", "reply", "context")


@dataclass(frozen=True, slots=True)
class StoredVerdicts:
    listener_id: int

    async def get(self, key: str, now: datetime) -> str | None:
        kept = CachedVerdict.objects.filter(listener=self.listener_id, key=key, expires_at__gt=now)
        return await in_database(kept.values_list("verdict", flat=True).first)()

    async def put(self, key: str, verdict: str, now: datetime) -> None:
        await in_database(CachedVerdict.objects.update_or_create)(
            listener_id=self.listener_id,
            key=key,
            defaults={"verdict": verdict, "expires_at": now + VERDICT_LIFE},
        )
