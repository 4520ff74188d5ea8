from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from convdash.hosting.backups import BackupError, back_up
from convdash.management.base import BadInput


class Command(BaseCommand):
    help = "Save a SQLite site's database, key and uploads as one zip. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: in the data folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        try:
            self.stdout.write(str(back_up(file)))
        except BackupError as error:
            raise BadInput(error) from None
