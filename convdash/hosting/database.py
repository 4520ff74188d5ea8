import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor

from convdash.hosting.backups import BackupError, back_up_before

MIGRATION_LOCK = 0x636F6E76
LONGEST_MIGRATION_SECONDS = 3600


def bring_up_to_date() -> None:
    """Migrate, after backing a SQLite site up. Each app then installs its starting content."""
    try:
        with _alone():
            if connection.vendor == "sqlite" and _is_behind():
                back_up_before("migration")
            call_command("migrate", interactive=False, verbosity=0)
    except BackupError as error:
        raise ImproperlyConfigured(f"not migrating, since the backup failed: {error}") from error
    except (DatabaseError, sqlite3.Error) as error:
        name, cause = connection.settings_dict["NAME"], " ".join(str(error).split())
        raise ImproperlyConfigured(f"cannot use the database {name}: {cause}") from error


@contextmanager
def _alone() -> Iterator[None]:
    """Processes that start together take turns. Either lock is freed if its holder dies."""
    if connection.vendor == "sqlite":
        path = settings.DATA_DIR / "migration.lock"
        with closing(sqlite3.connect(path, timeout=LONGEST_MIGRATION_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    connection.close()


def _is_behind() -> bool:
    """Whether the database has been used, and lacks a migration."""
    executor = MigrationExecutor(connection)
    return bool(
        executor.loader.applied_migrations and executor.migration_plan(executor.loader.graph.leaf_nodes())
    )


def drop_dead_connections() -> None:
    """After PostgreSQL restarts, each connection left in the pool would fail one request."""
    if pool := getattr(connection, "pool", None):
        pool.check()


def close_connections(**kwargs: object) -> None:
    """The sockets' thread keeps its SQLite connection. A request's thread ends, and would leak its own."""
    for each in connections.all(initialized_only=True):
        getattr(each, "hand_on", each.close)()
