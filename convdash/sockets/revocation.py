"""Closing the sockets of whoever has logged out, been banned, changed their password or been deleted.

Each process asks the database about all of its sockets at once. A message through the layer could be
dropped, and would never come from a command or a shell.
"""

from datetime import datetime, timedelta

from channels.db import database_sync_to_async as in_database

from convdash.clock import Clock
from convdash.sockets.consumer import CLOSE_LOGGED_OUT, OPEN_SOCKETS
from convdash.sockets.logins import find_revoked

INTERVAL = timedelta(seconds=2)


async def close_revoked_forever(clock: Clock) -> None:
    await clock.every(INTERVAL, lambda: close_revoked(clock.now()))


async def close_revoked(now: datetime) -> None:
    sockets = {socket: login for socket in OPEN_SOCKETS if (login := socket.login)}
    if not sockets:
        return
    revoked = await in_database(find_revoked)(sockets.values(), now)
    for socket, login in sockets.items():
        if login in revoked and not socket.closed:
            await socket.refuse("logged_out", "You have been logged out.", close=CLOSE_LOGGED_OUT)
