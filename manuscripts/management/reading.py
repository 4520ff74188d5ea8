"""What the commands that read manuscripts share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandParser

from convdash.management.base import BadInput
from manuscripts.text.prose import Notation
from manuscripts.vault.errors import UnreadableError


def add_notation_argument(parser: CommandParser) -> None:
    parser.add_argument(
        "--notation",
        choices=[notation.value for notation in Notation],
        default=Notation.AUTO.value,
        help="how ruby and notes are written (default: %(default)s)",
    )


@contextmanager
def refusing_bad_files() -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise BadInput(error) from None
