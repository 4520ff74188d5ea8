from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.benchmarking import between
from convdash.management.base import BadInput, StandaloneCommand
from eavesdrop.listener.training.train import train


class Command(StandaloneCommand):
    help = 'Train the embedded listener, and print its cross-validated figures. Needs pip install ".[train]".'

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--groups", type=Path, required=True, metavar="FOLDER", help="the multi-party chat corpus"
        )
        parser.add_argument("--pairs", type=Path, required=True, metavar="FOLDER", help="RealPersonaChat")
        parser.add_argument("--output", type=Path, required=True, metavar="FILE.npz")
        parser.add_argument("--seed", type=between(0, 2**32 - 1), default=0)
        self.add_format_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        chosen = {name: options[name] for name in ("groups", "pairs", "output", "seed")}
        try:
            figures = train(**chosen, report=lambda progress: self.stderr.write(progress, style_func=str))
        except ValueError as error:
            raise BadInput(error) from None
        self.write_figures(figures, form=options["format"])
