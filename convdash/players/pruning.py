"""Forgetting guests whom no browser can reach any more."""

from datetime import datetime, timedelta

from channels.db import database_sync_to_async as in_database
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet

from convdash.clock import Clock
from convdash.players.models import Player
from convdash.players.personal_data import delete_player

INTERVAL = timedelta(hours=1)


def stale_guests(now: datetime) -> QuerySet[Player]:
    """A guest's visits renew their session and ``last_login`` together, so these have no session left."""
    expired = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    return Player.objects.filter(is_guest=True, last_login__lt=expired)


async def prune(now: datetime) -> None:
    """One at a time, since turns wait for the same thread."""
    while await in_database(_delete_one)(now):
        pass
    await in_database(Session.objects.filter(expire_date__lt=now).delete)()


async def prune_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, lambda: prune(clock.now()))


@transaction.atomic
def _delete_one(now: datetime) -> bool:
    if guest := stale_guests(now).select_for_update().first():
        delete_player(guest)
    return guest is not None
