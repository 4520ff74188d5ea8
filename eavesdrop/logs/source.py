"""What every reader is given, and what it gives back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from functools import cached_property
from typing import Protocol

from convdash.japanese.decoding import DecodingError, decode
from eavesdrop.logs.remarks import Place, Remark, UnreadableLogError

MEGABYTES = 50
MOST_BYTES = MEGABYTES * 1024 * 1024
JAPAN = timezone(timedelta(hours=9))
"""The zone of a time that names none."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A message as its log has it."""

    place: Place
    author: str
    text: str
    at: datetime | None = None
    is_bot: bool = False
    key: str = ""
    """The log's own id for it, which another entry may be ``answering``."""
    answering: str = ""
    channel: str = ""


@dataclass(frozen=True)
class Source:
    data: bytes
    channel: str = ""
    """The only one to read, of a log that has several."""

    @cached_property
    def text(self) -> str:
        return read_text(self.data)

    @cached_property
    def opening(self) -> str:
        """Enough to tell the form by."""
        return self.text.lstrip()[:5000]

    def lines(self) -> Iterator[tuple[Place, str]]:
        # Not splitlines, which also breaks at separators that a message may hold.
        for number, line in enumerate(re.finditer(".*\n|.+", self.text), start=1):
            yield Place(number), line[0].removesuffix("\n")


class Form(Protocol):
    NAME: str

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Entry | Remark]:
        """Each message in order, and remarks on what was left out or guessed."""


def read_text(data: bytes, member: str = "") -> str:
    try:
        return decode(data).replace("\r\n", "\n").replace("\r", "\n")
    except DecodingError as error:
        cause = "not-text" if error.form else "encoding"
        raise UnreadableLogError(cause, Place(error.line, member), form=error.form) from None
