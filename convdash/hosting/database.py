from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor

from convdash.hosting.backups import BackupError, back_up_before


def bring_up_to_date() -> None:
    """Migrate, after backing a SQLite site up. Each app then installs its starting content."""
    try:
        if connection.vendor == "sqlite" and _is_behind():
            back_up_before("migration")
        call_command("migrate", interactive=False, verbosity=0)
    except BackupError as error:
        raise ImproperlyConfigured(f"not migrating, since the backup failed: {error}") from error
    except DatabaseError as error:
        name, cause = connection.settings_dict["NAME"], " ".join(str(error).split())
        raise ImproperlyConfigured(f"cannot use the database {name}: {cause}") from error


def _is_behind() -> bool:
    """Whether the database has been used, and lacks a migration."""
    executor = MigrationExecutor(connection)
    return bool(
        executor.loader.applied_migrations and executor.migration_plan(executor.loader.graph.leaf_nodes())
    )


def close_connections(**kwargs: object) -> None:
    """The sockets' thread keeps its SQLite connection. A request's thread ends, and would leak its own."""
    connections.close_all()
