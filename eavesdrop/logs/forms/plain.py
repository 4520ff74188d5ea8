"""``名前: 本文`` lines, as people type them. An indented line continues the message above."""

import re
from collections.abc import Iterator

from eavesdrop.logs.remarks import Place, UnreadableLogError
from eavesdrop.logs.source import Entry, Source

NAME = "plain"

# The colon of 10:30 or https:// ends no name.
_SAID = re.compile(r"(?P<author>[^:：]{1,50})(?!(?<=\d)[:：]\d\d)[:：](?!//)(?P<text>.*)")


def recognises(source: Source) -> bool:
    return True


def read(source: Source) -> Iterator[Entry]:
    start, author, margin = Place(), "", 0
    lines: list[str] = []
    for place, line in source.lines():
        indent = len(line) - len(line.lstrip())
        if not line.strip() or (lines and indent > margin):
            lines += [line.strip()] if lines else []
            continue
        if not (said := _SAID.match(line.strip())):
            raise UnreadableLogError("no-name", place)
        if lines:
            yield Entry(start, author, "\n".join(lines).strip())
        start, author, margin, lines = place, said["author"], indent, [said["text"]]
    if lines:
        yield Entry(start, author, "\n".join(lines).strip())
