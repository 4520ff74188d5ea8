"""What makes a listener due, and what stops it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet

from eavesdrop.models import Listener

SETTLING = timedelta(seconds=0.7)
"""How long it waits before looking, so that messages sent together are judged together."""
GRACE = timedelta(seconds=5)


def hear(listener_id: int, *, now: datetime) -> bool:
    """Count a message from a person, never one from a bot. False if the listener is off."""
    listener = Listener.objects.filter(pk=listener_id, is_on=True)
    return bool(listener.update(revision=F("revision") + 1, unread=F("unread") + 1, due_at=now))


def overdue(now: datetime) -> QuerySet[Listener]:
    """The listeners that no process is attending."""
    return Listener.objects.filter(Q(leased_until=None) | Q(leased_until__lte=now), due_at__lt=now - GRACE)


@transaction.atomic
def adjust(
    listener_id: int, *, name: str, is_on: bool, interval_minutes: int, sponsor_id: int | None, now: datetime
) -> Listener:
    listener = Listener.objects.select_for_update().get(pk=listener_id)
    reads_more = (is_on and not listener.is_on) or (sponsor_id is not None and listener.sponsor_id is None)
    if reads_more:
        listener.listens_since = now
    if reads_more or not is_on:
        listener.revision = listener.judged_revision = listener.revision + 1
        listener.unread, listener.due_at = 0, None
    listener.name, listener.is_on = name, is_on
    listener.interval_minutes, listener.sponsor_id = interval_minutes, sponsor_id
    listener.save()
    return listener
