"""Whether the login that opened a socket still stands."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.db.models import Exists, QuerySet

from convdash.prepared import prepared


class Login(NamedTuple):
    player_id: int
    session_key: str
    password: str
    """Its hash. Changing it ends a player's other sessions, though their rows stay."""

    def is_live(self, now: datetime) -> bool:
        return _password_in_session(self.player_id, self.session_key, now) == [(self.password,)]


def find_revoked(logins: Collection[Login], now: datetime) -> set[Login]:
    sessions = Session.objects.filter(pk__in={it.session_key for it in logins}, expire_date__gt=now)
    players = get_user_model().objects.filter(pk__in={it.player_id for it in logins}, is_active=True)
    live, passwords = set(sessions.values_list("pk", flat=True)), dict(players.values_list("pk", "password"))
    return {it for it in logins if it.session_key not in live or passwords.get(it.player_id) != it.password}


@prepared
def _password_in_session(player_id: int, session_key: str, now: datetime) -> QuerySet[Any, tuple[str]]:
    session = Session.objects.filter(pk=session_key, expire_date__gt=now)
    player = get_user_model().objects.filter(Exists(session), pk=player_id, is_active=True)
    return player.values_list("password")
