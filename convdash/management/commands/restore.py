from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from convdash.hosting.backups import BackupError, restore
from convdash.hosting.database import bring_up_to_date
from convdash.management.base import BadInput


class Command(BaseCommand):
    help = "Replace a SQLite site with a backup, after backing up what it replaces. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a zip made by convdash backup")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            replaced = restore(file)
        except BackupError as error:
            raise BadInput(error) from None
        bring_up_to_date()
        self.stdout.write(f"Restored {file}." + (f" What it replaced is in {replaced}." if replaced else ""))
