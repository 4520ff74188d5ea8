"""Cutting an export into messages, whose text may itself look like a date or another message."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import pairwise

from eavesdrop.logs.forms.line.stamps import is_date, puts_day_first, read_date, read_time
from eavesdrop.logs.remarks import Place, UnreadableLogError
from eavesdrop.logs.source import JAPAN

_LOOKAHEAD = 100


@dataclass(slots=True)
class Block:
    place: Place
    at: datetime
    head: str
    """What follows the time on its first line."""
    more: list[str] = field(default_factory=list)


class Transcript:
    def __init__(
        self, lines: list[str], stamp: re.Pattern[str], *, is_message: Callable[[str], bool], spaced: bool
    ) -> None:
        """``is_message`` says whether a head leaves no doubt; ``spaced``, that a gap comes before a date."""
        self.lines, self.stamp, self.is_message, self.spaced = lines, stamp, is_message, spaced
        dated = [index for index, line in enumerate(lines) if is_date(line)]
        day_first = puts_day_first(lines[index] for index in dated)
        self.dates = {index: read_date(lines[index], day_first=day_first) for index in dated}
        likely = [index for index in dated if self._is_set_apart(index) and self._stamp_after(index)]
        self.next_dates = {index: self.dates[later] for index, later in pairwise(likely)}

    def blocks(self, start: int = 0, quoted: Callable[[int], int] | None = None) -> Iterator[Block]:
        """``quoted`` gives the last line that the quotation opened on a line reaches."""
        day: date | None = None
        block: Block | None = None
        quoted_to = -1
        for index in range(start, len(self.lines)):
            line, place = self.lines[index], Place(index + 1)
            if block and index <= quoted_to:
                block.more.append(line)
            elif index in self.dates and (block is None or self._opens_day(index, block.at)):
                if (day := self.dates[index]) is None:
                    raise UnreadableLogError("bad-date", place, value=line.strip())
                yield from [block] if block else []
                block = None
            elif (stamp := self.stamp.match(line)) and (block is None or self._opens(index, stamp, block.at)):
                if day is None:
                    raise UnreadableLogError("no-date", place)
                if (clock := read_time(stamp)) is None:
                    raise UnreadableLogError("bad-clock", place, value=stamp["time"])
                yield from [block] if block else []
                block = Block(place, datetime.combine(day, clock, JAPAN), stamp["head"])
                quoted_to = quoted(index) if quoted else index
            elif block:
                block.more.append(line)
            elif line.strip():
                raise UnreadableLogError("stray-line", place)
        yield from [block] if block else []

    def next_time(self, index: int) -> time | None:
        """Of the day's next line that is certainly a message."""
        for line in self.lines[index + 1 : index + _LOOKAHEAD]:
            if is_date(line):
                break
            if (stamp := self.stamp.match(line)) and self.is_message(stamp["head"]):
                return read_time(stamp)
        return None

    def _opens(self, index: int, stamp: re.Match[str], latest: datetime) -> bool:
        """A timetable within a message has times too, but seldom between those of the talk around it."""
        if self.is_message(stamp["head"]):
            return True
        clock = read_time(stamp)
        return clock is not None and latest.time() <= clock <= (self.next_time(index) or time.max)

    def _opens_day(self, index: int, latest: datetime) -> bool:
        day, stamp = self.dates[index], self._stamp_after(index)
        if stamp is None:
            return False
        if (read_time(stamp) or time.max) < latest.time():
            return True
        if not self._is_set_apart(index):
            return False
        if day is None:
            return True
        # A date that a message ends on is often ahead of the days still to come.
        following = self.next_dates.get(index)
        return day > latest.date() and not (following and latest.date() < following < day)

    def _is_set_apart(self, index: int) -> bool:
        return not (self.spaced and self.lines[index - 1].strip())

    def _stamp_after(self, index: int) -> re.Match[str] | None:
        return self.stamp.match(next(filter(str.strip, self.lines[index + 1 : index + 4]), ""))
