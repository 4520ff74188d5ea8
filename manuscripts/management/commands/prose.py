from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.management.base import StandaloneCommand
from manuscripts.management.reading import add_notation_argument, refusing_bad_files
from manuscripts.text.prose import Notation
from manuscripts.vault.files import read_file
from manuscripts.vault.manuscript import read_manuscript


class Command(StandaloneCommand):
    help = "Print the prose that a review would read: one paragraph a line, without ruby or notes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a .txt, .md or .docx manuscript")
        add_notation_argument(parser)

    def handle(self, *args: Any, file: Path, notation: str, **options: Any) -> None:
        with refusing_bad_files():
            manuscript = read_manuscript(str(file), read_file(file), Notation(notation))
        if text := manuscript.prose.text:
            self.stdout.write(text)
