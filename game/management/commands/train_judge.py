from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.benchmarking import between
from convdash.management.base import BadInput, StandaloneCommand
from game.judges.training.train import ENCODER, EPOCHS, train


class Command(StandaloneCommand):
    help = 'Train the embedded judge\'s weights from the public corpora. Needs pip install ".[train]".'

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--chats", type=Path, required=True, metavar="FOLDER", help="RealPersonaChat")
        parser.add_argument("--dbdc", type=Path, required=True, metavar="FOLDER", help="DBDC2")
        parser.add_argument("--output", type=Path, required=True, metavar="FILE.npz")
        parser.add_argument("--seed", type=between(0, 2**32 - 1), default=0)
        parser.add_argument("--epochs", type=between(1, 100), default=EPOCHS)
        parser.add_argument(
            "--encoder", default=ENCODER, help="a name on Hugging Face, or a folder (%(default)s)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        chosen = {name: options[name] for name in ("chats", "dbdc", "output", "seed", "epochs", "encoder")}
        try:
            train(**chosen, report=lambda progress: self.stderr.write(progress, style_func=str))
        except ValueError as error:
            raise BadInput(error) from None
