"""Dates and times as LINE writes them, which depends on the device's language and calendar."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, time

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = rf"(?:[月火水木金土日](?:曜日)?|(?:{'|'.join(_WEEKDAYS)})[a-z]*)"
_ERAS = {"": 0, "H": 1988, "R": 2018}
_YEAR_FIRST = re.compile(
    r"(?P<era>[HR](?=\d\d?/)|(?=\d{4}))(?P<year>\d{1,4})[/.年-](?P<month>\d\d?)[/.月-](?P<day>\d\d?)日?"
    rf" ?[(（]?{_WEEKDAY}[)）]?\s*",
    re.IGNORECASE,
)
_YEAR_LAST = re.compile(
    rf"(?P<weekday>{_WEEKDAY}), (?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{{4}})\s*", re.IGNORECASE
)
TIME = (
    r"(?P<time>(?P<before>午前|午後)? ?(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?"
    r"(?:[ \u202f\xa0]?(?P<after>[AP]M|[ap]m))?)"
)


def is_date(line: str) -> bool:
    return bool(_YEAR_FIRST.fullmatch(line) or _YEAR_LAST.fullmatch(line))


def read_date(line: str, *, day_first: bool = False) -> date | None:
    with suppress(ValueError):
        if found := _YEAR_FIRST.fullmatch(line):
            year = _ERAS[found["era"].upper()] + int(found["year"])
            return date(year, int(found["month"]), int(found["day"])) if 1970 < year < 9000 else None
        if found := _YEAR_LAST.fullmatch(line):
            month, day = found.group("day", "month") if day_first else found.group("month", "day")
            return (
                date(int(found["year"]), int(month), int(day)) if 1970 < int(found["year"]) < 9000 else None
            )
    return None


def puts_day_first(dates: Iterable[str]) -> bool:
    """1/4/2026 is January in America and April in Britain. The weekday beside it tells which."""

    def fits(line: str, day_first: bool) -> bool:
        day = read_date(line, day_first=day_first)
        return day is not None and line.lower().startswith(_WEEKDAYS[day.weekday()])

    return sum(fits(line, True) - fits(line, False) for line in dates) > 0


def read_time(stamp: re.Match[str]) -> time | None:
    hour, minute = int(stamp["hour"]), int(stamp["minute"])
    if (half := stamp["before"] or stamp["after"]) and hour <= 12:
        hour = hour % 12 + (12 if half.upper() in ("午後", "PM") else 0)
    return time(hour, minute) if hour < 24 and minute < 60 else None
