"""DiscordChatExporter's JSON."""

import re
from collections.abc import Iterator

from pydantic import Field

from eavesdrop.logs.records import Moment, Record, read_array
from eavesdrop.logs.remarks import Place, Remark, UnreadableLogError
from eavesdrop.logs.source import Entry, Source

NAME = "discord"

_TALK = ("Default", "Reply")
_MESSAGES = re.compile(r'[{,]\s*"messages"\s*:')
_OPENING = re.compile(r'\{\s*"guild"\s*:\s*\{')


class _Author(Record):
    name: str
    nickname: str | None = None
    is_bot: bool = Field(default=False, alias="isBot")


class _Reference(Record):
    message_id: str | None = Field(default=None, alias="messageId")


class _Message(Record):
    id: str = ""
    type: str = "Default"
    timestamp: Moment
    content: str
    author: _Author
    reference: _Reference | None = None


def recognises(source: Source) -> bool:
    opening = source.opening
    return opening.startswith("{") and bool(_OPENING.match(opening) or _MESSAGES.search(opening))


def read(source: Source) -> Iterator[Entry | Remark]:
    if not (messages := _MESSAGES.search(source.text)):
        raise UnreadableLogError("no-messages", Place(source.text.rstrip().count("\n") + 1))
    for place, message in read_array(source.text, _Message, start=messages.end()):
        if message.type not in _TALK:
            yield Remark("notices", place)
            continue
        yield Entry(
            place,
            message.author.nickname or message.author.name,
            message.content,
            message.timestamp,
            is_bot=message.author.is_bot,
            key=message.id,
            answering=(message.reference and message.reference.message_id) or "",
        )
