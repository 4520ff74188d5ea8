"""A listener's history and verdicts, between their rows and the values that it decides on."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from channels.db import database_sync_to_async as in_database
from pydantic import TypeAdapter

from eavesdrop.listener.decisions import VERDICT_LIFE, Reason, State
from eavesdrop.listener.talk import HISTORY, Intervention, Message
from eavesdrop.models import CachedVerdict, Evaluation, Listener

_CONTEXT = TypeAdapter(tuple[Message, ...])


def as_json(context: Iterable[Message]) -> object:
    return _CONTEXT.dump_python(tuple(context), mode="json")


def recall(listener: Listener, now: datetime) -> tuple[list[Intervention], list[datetime]]:
    """Its recent interventions, and the times at which it answered a call."""
    since = now - max(HISTORY, listener.interval)
    spoken = listener.evaluations.filter(posted_as__isnull=False, at__gt=since).order_by("at")
    return (
        [_intervention(past, listener.listens_since) for past in spoken if past.reason != Reason.CALLED],
        [past.at for past in spoken if past.reason == Reason.CALLED],
    )


def _intervention(past: Evaluation, listens_since: datetime | None) -> Intervention:
    state = State(past.state or State.ACTIVE)
    if listens_since and past.at < listens_since:
        # It still starts a cooldown, but an LLM must not read what was said before it was allowed in.
        return Intervention(past.at, "", state, ())
    return Intervention(past.at, past.reply, state, _CONTEXT.validate_python(past.context))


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
