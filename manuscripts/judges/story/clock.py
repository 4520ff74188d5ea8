"""The times that words name, and the hour that a scene has reached."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.days import DAYS_IN, day_number
from manuscripts.judges.story.lexicon import cue, forms, meaning
from manuscripts.judges.story.numerals import read_month, read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find

HOUR, MONTH, AGO = "hour", "month", "ago"
_PERIODS = {HOUR: 24, MONTH: 12}
_DAYS_IN = DAYS_IN | {"間": 7}
_CHARACTERS_AN_HOUR, _LONGEST_SILENCE, _AT_ONCE = 300, 1500, 12
_ONWARDS = 6
"""Hours for which 朝から may have gone on."""


class Span(NamedTuple):
    """Hours of the day, months of the year, or days before the episode; both ends are in it."""

    scale: str
    first: int
    last: int

    def meets(self, other: "Span", *, slack: int) -> bool:
        period = _PERIODS.get(self.scale, 0)
        shifts = (turn * period for turn in range(-2, 3))
        return any(
            self.first - slack <= other.last + it and other.first + it <= self.last + slack for it in shifts
        )


def find_time_phrases(reading: Reading) -> list[tuple[Spot, re.Match[str]]]:
    return [it for it in find(reading.analysis, forms("time_phrase")[0]) if it[0].opens_a_word]


def spans_of(phrase: re.Match[str], date: StoryDate | None) -> Iterator[Span]:
    months = _listed(MONTH, "seasons_of_the_year", phrase["season"])
    if month := read_month(phrase["month"] or ""):
        months = Span(MONTH, month, month)
    ago = counted_back(phrase) if phrase["count"] else _named_back(phrase, months, date) if date else None
    yield from filter(None, (ago, months, _hours(phrase)))


def counted_back(found: re.Match[str]) -> Span | None:
    """三年 is said of anything from a little over two to nearly four, and 三十年 more loosely still."""
    if not (count := read_number(found["count"])):
        return None
    unit = _DAYS_IN[found["unit"][-1]]
    is_rough = found["rough"] or count % 10 == 0
    margin = max(0.75 * min(1, count * 0.7), count / 5 if is_rough else 0, 1 if found["rough"] == "目" else 0)
    return Span(
        AGO, round((count - margin) * unit), round((count + margin + bool(found["rough"]) / 2) * unit)
    )


def _named_back(phrase: re.Match[str], months: Span | None, date: StoryDate) -> Span | None:
    """去年の秋 and 先月."""
    if back := meaning("years_back", phrase["year"] or ""):
        year, first, last = date.year - int(back), 1, 12
        if months and months.last <= 12:
            first, last = months.first, months.last
        elif months:
            first, last = -1, months.last
    elif back := meaning("months_back", phrase["moon"] or ""):
        year, first, last = date.year, date.month - int(back), date.month - int(back)
    else:
        return None
    return Span(AGO, *(day_number(date) - day_number(StoryDate(year, it, 1)) for it in (last + 1, first)))


def _listed(scale: str, name: str, word: str | None) -> Span | None:
    ends = meaning(name, word or "")
    return Span(scale, *map(int, ends.split())) if ends else None


def _hours(phrase: re.Match[str], since: Span | None = None) -> Span | None:
    """A bare 九時 is the next after ``since``."""
    part, clock = _listed(HOUR, "times_of_day", phrase["part"]), read_number(phrase["clock"] or "")
    if clock is None:
        return part
    if clock > 12:
        return Span(HOUR, int(clock), int(clock) + 1)
    if not (around := part or since):
        return None
    earliest = 0 if phrase["part"] == "午前" else around.first - (3 if part else 0)
    hour = earliest + (int(clock) - earliest) % 12
    return Span(HOUR, hour, hour + 1)


class Clock:
    """Time runs on unmentioned, so the further from the last word of it, the less is known."""

    def __init__(self, reading: Reading, phrases: list[tuple[Spot, re.Match[str]]]) -> None:
        self.text = reading.text
        self._marks: list[tuple[Spot, Span]] = []
        for spot, phrase in phrases:
            is_aside = spot.follows("not_the_hour_now") or spot.precedes("hour_in_passing")
            is_now = spot.is_narrated and not is_aside and not reading.is_recalled(spot)
            if is_now and (hours := _hours(phrase, self._before(spot))):
                lasts = _ONWARDS if spot.after.startswith("から") else 0
                self._marks.append((spot, hours._replace(last=hours.last + lasts)))

    def at(self, spot: Spot) -> Span | None:
        """The hour may come just after: 地面が揺れた。午後二時だった。"""
        ends = spot.sentence.end
        return self._before(spot._replace(start=ends)) or self._before(spot._replace(start=ends + _AT_ONCE))

    def _before(self, spot: Spot) -> Span | None:
        if not (index := bisect_right(self._marks, spot.start, key=lambda it: it[0].start)):
            return None
        mark, hours = self._marks[index - 1]
        silence = max(0, spot.start - mark.end)
        if mark.sentence.scene != spot.sentence.scene or silence > _LONGEST_SILENCE:
            return None
        if cue("new_day").search(self.text, mark.sentence.end, spot.start):
            return None
        return hours._replace(last=hours.last + 1 + silence // _CHARACTERS_AN_HOUR)
