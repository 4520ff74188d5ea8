"""From a file's bytes to the listener's messages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import groupby

from convdash.archives import is_zip
from convdash.japanese.cleaning import clean_line, shorten
from eavesdrop.listener.talk import Message
from eavesdrop.logs.forms import FORMS
from eavesdrop.logs.remarks import Remark, UnreadableLogError
from eavesdrop.logs.source import JAPAN, MEGABYTES, MOST_BYTES, Entry, Form, Source

MESSAGE_LENGTH = 2000
NAME_LENGTH = 80
SPACING = timedelta(seconds=20)
"""Between messages that have no time."""
_UNDATED = datetime(2000, 1, 1, 12, tzinfo=JAPAN)
_SURROGATES = re.compile("[\ud800-\udfff]")

Numbered = tuple[int, Entry]
"""With its message's id, which counts from nought through the whole log."""


@dataclass(frozen=True, slots=True)
class Log:
    """A log that has been checked to its end. Its messages are read again as they are needed."""

    source: Source
    form: Form
    count: int
    begins: datetime | None
    """None where no message has a time."""
    remarks: tuple[Remark, ...]

    def conversations(
        self, part: Iterable[Numbered] | None = None
    ) -> Iterator[tuple[str, Iterator[Message]]]:
        """Each channel's name and messages, of a part that was kept or else of the whole log."""
        if part is None:
            part = enumerate(item for item in self.form.read(self.source) if isinstance(item, Entry))
        for channel, numbered in groupby(part, key=lambda pair: pair[1].channel):
            yield channel, self._messages(numbered)

    def _messages(self, numbered: Iterator[Numbered]) -> Iterator[Message]:
        ids: dict[str, int] = {}
        at = None
        for index, entry in numbered:
            at = max(at, entry.at or at + SPACING) if at else entry.at or self.begins or _UNDATED
            text = unicodedata.normalize("NFC", _SURROGATES.sub("\ufffd", entry.text))
            yield Message(
                index,
                at,
                _name(entry.author),
                shorten(text, MESSAGE_LENGTH),
                is_bot=entry.is_bot,
                reply_to=ids.get(entry.answering),
            )
            if entry.key:
                ids[entry.key] = index


def read_log(data: bytes, *, channel: str = "", keep: Callable[[Numbered], None] | None = None) -> Log:
    """Raises ``UnreadableLogError`` at the first fault, before anything has been judged or paid for.

    ``keep`` is offered every entry, which spares a second reading where only a part is wanted.
    """
    if len(data) > MOST_BYTES:
        raise UnreadableLogError("too-big", megabytes=MEGABYTES)
    if channel and not is_zip(data):
        raise UnreadableLogError("no-channels")
    source = Source(data, channel)
    form = next(form for form in FORMS if form.recognises(source))
    count, begins = 0, None
    firsts: dict[str, Remark] = {}
    causes: Counter[str] = Counter()
    for item in _with_remarks(form.read(source)):
        if isinstance(item, Remark):
            firsts.setdefault(item.cause, item)
            causes[item.cause] += 1
            continue
        if item.at and not begins:
            begins = item.at - count * SPACING
        if keep:
            keep((count, item))
        count += 1
    if not count:
        raise UnreadableLogError("empty")
    remarks = (replace(it, details={**it.details, "count": causes[it.cause]}) for it in firsts.values())
    return Log(source, form, count, begins, tuple(remarks))


def _with_remarks(items: Iterator[Entry | Remark]) -> Iterator[Entry | Remark]:
    latest: dict[str, datetime] = {}
    for item in items:
        yield item
        if isinstance(item, Remark):
            continue
        if not _name(item.author):
            raise UnreadableLogError("missing", item.place, field="author")
        if len(item.text) > MESSAGE_LENGTH:
            yield Remark("cut", item.place, {"limit": MESSAGE_LENGTH})
        if item.at and item.at < latest.get(item.channel, item.at):
            yield Remark("backwards", item.place)
        elif item.at:
            latest[item.channel] = item.at


@lru_cache(maxsize=1024)
def _name(author: str) -> str:
    return shorten(clean_line(author), NAME_LENGTH)
