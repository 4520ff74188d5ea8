"""Our own form: a JSON object a line, or the same objects in one array."""

import re
from collections.abc import Iterator

from eavesdrop.logs.records import Moment, Record, read_array, read_record
from eavesdrop.logs.source import Entry, Source

NAME = "jsonl"

_ARRAY = re.compile(r"\[\s*\{")


class _Line(Record):
    author: str
    text: str
    at: Moment | None = None
    bot: bool | None = None


def recognises(source: Source) -> bool:
    return source.opening.startswith("{") or bool(_ARRAY.match(source.opening))


def read(source: Source) -> Iterator[Entry]:
    if source.opening.startswith("["):
        records = read_array(source.text, _Line)
    else:
        records = ((place, read_record(line, _Line, place)) for place, line in source.lines() if line.strip())
    for place, said in records:
        yield Entry(place, said.author, said.text, said.at, is_bot=bool(said.bot))
