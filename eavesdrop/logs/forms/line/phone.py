"""LINE on a phone: time, name and text between tabs."""

import re
from collections.abc import Iterator
from functools import partial

from eavesdrop.logs.forms.line.stamps import TIME, is_date, read_time
from eavesdrop.logs.forms.line.transcript import Transcript
from eavesdrop.logs.remarks import Remark
from eavesdrop.logs.source import Entry, Source

NAME = "line-phone"

_STAMP = re.compile(rf"{TIME}\t(?P<head>.*)")
_HEADER = re.compile(r"\s*(?:\[LINE\]|保存日時|Saved on|$)")
_INSIDE_QUOTES = r'(?:[^"]|"")*+'
_QUOTED = re.compile(f'"({_INSIDE_QUOTES})"')
_RUNS_ON, _CLOSES = re.compile(_INSIDE_QUOTES), re.compile(_INSIDE_QUOTES + '"')


def recognises(source: Source) -> bool:
    lines = source.opening.split("\n")
    return lines[0].startswith("[LINE]") or any(map(_STAMP.match, lines[:5]))


def read(source: Source) -> Iterator[Entry | Remark]:
    lines = source.text.split("\n")
    transcript = Transcript(lines, _STAMP, is_message=lambda head: "\t" in head, spaced=True)
    start = next((index for index, line in enumerate(lines) if not _HEADER.match(line)), len(lines))
    for block in transcript.blocks(start, partial(_quotation_end, transcript)):
        author, tab, first = block.head.partition("\t")
        if not (tab and author.strip()):
            yield Remark("notices", block.place)
            continue
        text = "\n".join([first, *block.more]).rstrip()
        # LINE quotes only text of several lines, so the marks around one line are the writer's.
        if "\n" in text and (quoted := _QUOTED.fullmatch(text)):
            text = quoted[1].replace('""', '"')
        yield Entry(block.place, author, text, block.at)


def _quotation_end(transcript: Transcript, start: int) -> int:
    """The line that closes a quoted text, or ``start`` where the text merely begins with a quote mark."""
    lines = transcript.lines
    text = lines[start].split("\t", 2)[-1]
    if not (text.startswith('"') and _RUNS_ON.fullmatch(text, 1)):
        return start
    end = next((it for it in range(start + 1, len(lines)) if not _RUNS_ON.fullmatch(lines[it])), start)
    if end == start or not _CLOSES.fullmatch(lines[end].rstrip()):
        return start
    # A later message may happen to end with a quote mark. Unlike a pasted log, it keeps to the clock.
    times = [read_time(stamp) for line in lines[start : end + 1] if (stamp := _STAMP.match(line))]
    known = [clock for clock in (*times, transcript.next_time(end)) if clock]
    crosses_days = any(map(is_date, lines[start:end])) and _STAMP.match(lines[end])
    return start if len(times) > 1 and (known == sorted(known) or crosses_days) else end
