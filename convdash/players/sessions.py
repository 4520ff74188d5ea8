"""Django's database sessions, with the query that every page and socket begins with compiled once."""

from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from convdash.prepared import prepared


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for (data,) in _stored(self.session_key, timezone.now()):
            return self.decode(data)
        self._session_key = None
        return {}


@prepared
def _stored(key: str | None, now: datetime) -> QuerySet[Session, tuple[str]]:
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")
