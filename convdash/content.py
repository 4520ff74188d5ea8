"""Installing an app's starting content: each item once, so that staff's edits and deletions stand."""

from collections.abc import Callable
from typing import Any

from django.apps import AppConfig
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate

from convdash.models import InstalledContent


class Checklist:
    def __init__(self) -> None:
        self.installed = set(InstalledContent.objects.values_list("key", flat=True))
        self.claimed: list[str] = []

    def claim(self, *name: str) -> bool:
        """Whether the item has yet to be installed, which the caller must then do."""
        key = "/".join(name)
        if is_new := key not in self.installed:
            self.claimed.append(key)
        return is_new


Installer = Callable[[Checklist], None]


@transaction.atomic
def install(installer: Installer) -> None:
    checklist = Checklist()
    installer(checklist)
    InstalledContent.objects.bulk_create(InstalledContent(key=key) for key in checklist.claimed)


def install_after_migrating(app: AppConfig, installer: Installer) -> None:
    def on_migrated(**kwargs: Any) -> None:
        # After a partial or backward migration, the tables do not match today's models.
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            install(installer)

    post_migrate.connect(on_migrated, sender=app, weak=False, dispatch_uid=f"{app.label}.content")
