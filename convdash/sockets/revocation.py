"""Closing the sockets of whoever has logged out, been banned, changed their password or been deleted.

Each process asks the database about all of its sockets at once. A message through the layer could be
dropped, and would never come from a command or a shell.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from channels.db import database_sync_to_async as in_database
from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session

from convdash.clock import Clock
from convdash.sockets.consumer import CLOSE_LOGGED_OUT, OPEN_SOCKETS, Login

INTERVAL = timedelta(seconds=2)


async def close_revoked_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, lambda: close_revoked(clock.now()))


async def close_revoked(now: datetime) -> None:
    sockets = {socket: login for socket in OPEN_SOCKETS if (login := socket.login)}
    if not sockets:
        return
    revoked = await in_database(_revoked)(sockets.values(), now)
    for socket, login in sockets.items():
        if login in revoked and not socket.closed:
            await socket.refuse("logged_out", "You have been logged out.", close=CLOSE_LOGGED_OUT)


def _revoked(logins: Collection[Login], now: datetime) -> set[Login]:
    sessions = Session.objects.filter(pk__in={it.session_key for it in logins}, expire_date__gt=now)
    players = get_user_model().objects.filter(pk__in={it.player_id for it in logins}, is_active=True)
    live, passwords = set(sessions.values_list("pk", flat=True)), dict(players.values_list("pk", "password"))
    return {it for it in logins if it.session_key not in live or passwords.get(it.player_id) != it.password}
