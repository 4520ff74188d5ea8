"""Django's SQLite backend, for a server with many threads."""

import sqlite3
import threading
from collections import defaultdict
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

MOST_IDLE = 4

_writers: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
_idle: defaultdict[str, list[sqlite3.Connection]] = defaultdict(list)


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's regular expression takes longer over a long query than SQLite does."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class DatabaseWrapper(base.DatabaseWrapper):
    _held: "threading.Lock | None" = None

    @property
    def _path(self) -> str:
        return str(self.settings_dict["NAME"])

    def hand_on(self) -> None:
        """Close, leaving the connection to another thread: a new one would read the whole schema again."""
        idle = _idle[self._path]
        if self.connection and self.autocommit and not self.errors_occurred and len(idle) < MOST_IDLE:
            idle.append(self.connection)
            self.connection = None
        self.close()

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return _idle[self._path].pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def _start_transaction_under_autocommit(self) -> None:
        """Queue for it. In SQLite a writer who must wait sleeps and tries again, and may lose for ever."""
        writer = _writers[self._path]
        if not writer.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._held = writer
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._let_next_write()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        """Every transaction ends with this or with a close, whether or not it could be committed."""
        try:
            super()._set_autocommit(autocommit)  # type: ignore[misc]
        finally:
            self._let_next_write()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._let_next_write()

    def _let_next_write(self) -> None:
        writer, self._held = self._held, None
        if writer:
            writer.release()
