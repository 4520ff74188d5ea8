import asyncio
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.management.base import BadInput, StandaloneCommand
from eavesdrop.listener.training.evaluate import measure_calm


class Command(StandaloneCommand):
    help = (
        "Count the embedded listener's interventions in calm three-person chats that it was not trained on."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--groups", type=Path, required=True, metavar="FOLDER", help="the multi-party chat corpus"
        )
        self.add_format_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            figures = asyncio.run(measure_calm(options["groups"]))
        except ValueError as error:
            raise BadInput(error) from None
        self.write_figures(figures, form=options["format"])
