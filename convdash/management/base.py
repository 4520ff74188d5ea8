import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser


class BadInput(CommandError):  # noqa: N818
    def __init__(self, message: object) -> None:
        super().__init__(" ".join(str(message).splitlines()), returncode=2)


class StandaloneCommand(BaseCommand):
    """A command that needs no data folder or database, and leaves none behind."""

    needs_site = False
    requires_system_checks = ()
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def add_format_argument(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=["text", "json"], default="text")

    def write_figures(self, figures: dict[str, Any], *, form: str) -> None:
        if form == "json":
            self.stdout.write(json.dumps(figures, ensure_ascii=False))
            return
        width = max(map(len, figures))
        for name, value in figures.items():
            self.stdout.write(f"{name:<{width}}  {value}")
