"""What makes a listener due, and what stops it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from convdash.prepared import prepared, update
from eavesdrop.models import Listener

SETTLING = timedelta(seconds=0.7)
"""How long it waits before looking, so that messages sent together are judged together."""
GRACE = timedelta(seconds=5)


def lock_listener(listener_id: int) -> Listener | None:
    """None if it has been deleted."""
    return next(iter(_locked(listener_id)), None)


@prepared
def _locked(listener_id: int) -> QuerySet[Listener]:
    return Listener.objects.select_for_update().filter(pk=listener_id)


@transaction.atomic(savepoint=False)
def hear(listener_id: int, *, now: datetime) -> bool:
    """Count a message from a person, never one from a bot. False if the listener is off."""
    listener = lock_listener(listener_id)
    if listener is None or not listener.is_on:
        return False
    listener.revision, listener.unread, listener.due_at = listener.revision + 1, listener.unread + 1, now
    update(listener, "revision", "unread", "due_at")
    return True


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
