"""Copying a SQLite site into an empty PostgreSQL database, row for row and with the same keys.

``loaddata`` would hold the whole site in memory, round times to milliseconds and collide with the
starting content that migrating installs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from convdash.hosting.database import bring_up_to_date

SOURCE = "moving"
BATCH = 100


class MoveError(Exception):
    pass


def move_from_sqlite(path: Path) -> int:
    """Return the number of rows. All of them arrive or none, and the file is only read."""
    if connection.vendor != "postgresql":
        raise MoveError("set DATABASE_URL to the PostgreSQL database that the site is moving to")
    if not path.is_file():
        raise MoveError(f"{path}: no such file")
    bring_up_to_date()
    models = [it for it in apps.get_models(include_auto_created=True) if not it._meta.proxy]
    try:
        with _opened(path), transaction.atomic(SOURCE), transaction.atomic():
            _check(path)
            connection.ops.execute_sql_flush(
                connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models])
            )
            rows = sum(map(_copy, models))
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), models):
                    cursor.execute(statement)
    except DatabaseError as error:
        raise MoveError(f"{path}: {error}") from error
    return rows


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections.settings[SOURCE] = connections.configure_settings({"default": config})["default"]
    try:
        yield
    finally:
        connections[SOURCE].close()
        del connections[SOURCE], connections.settings[SOURCE]


def _check(path: Path) -> None:
    old, new = (MigrationRecorder(it).applied_migrations().keys() for it in (connections[SOURCE], connection))
    if old != new:
        raise MoveError(f"{path}: not a site of this version; serve it once without DATABASE_URL first")
    if get_user_model().objects.exists():
        raise MoveError("the PostgreSQL database has players already; move the site into an empty one")


def _copy(model: type[Model]) -> int:
    fields, quote = model._meta.local_concrete_fields, connection.ops.quote_name
    columns, slots = ", ".join(quote(str(it.column)) for it in fields), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    rows = model._base_manager.using(SOURCE).values_list(*(it.attname for it in fields)).iterator(BATCH)
    count = 0
    try:
        with connection.cursor() as cursor:
            while batch := list(islice(rows, BATCH)):
                prepared = [
                    [it.get_db_prep_save(value, connection) for it, value in zip(fields, row, strict=True)]
                    for row in batch
                ]
                cursor.executemany(insert, prepared)
                count += len(batch)
    except DatabaseError as error:
        raise MoveError(
            f"nothing was moved, since a row of {model._meta.db_table} was refused: {error}"
        ) from error
    return count
