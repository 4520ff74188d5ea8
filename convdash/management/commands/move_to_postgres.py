from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from convdash.hosting.backups import DATABASE
from convdash.hosting.moving import MoveError, move_from_sqlite
from convdash.management.base import BadInput


class Command(BaseCommand):
    help = "Copy a stopped SQLite site into the empty PostgreSQL database that DATABASE_URL names."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: the database in the data folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        try:
            rows = move_from_sqlite(file or settings.DATA_DIR / DATABASE)
        except MoveError as error:
            raise BadInput(error) from error
        self.stdout.write(f"Copied {rows} rows. Keep DATABASE_URL set, and start the site.")
