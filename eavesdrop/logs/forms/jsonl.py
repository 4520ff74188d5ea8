"""Our own form: a JSON object a line."""

from collections.abc import Iterator

from eavesdrop.logs.records import Moment, Record, read_record
from eavesdrop.logs.source import Entry, Source

NAME = "jsonl"


class _Line(Record):
    author: str
    text: str
    at: Moment | None = None
    bot: bool | None = None


def recognises(source: Source) -> bool:
    return source.opening.startswith("{")


def read(source: Source) -> Iterator[Entry]:
    for place, line in source.lines():
        if line.strip():
            said = read_record(line, _Line, place)
            yield Entry(place, said.author, said.text, said.at, is_bot=bool(said.bot))
