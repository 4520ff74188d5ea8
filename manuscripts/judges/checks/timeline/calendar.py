"""Weekdays and dates in the prose against the episode's ``story_date``."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import WORDING, Alarms
from manuscripts.judges.checks.timeline.dates import cite_date
from manuscripts.judges.episode import StoryDate
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.days import day_number, weekday_of
from manuscripts.judges.story.lexicon import cue, meaning, scan
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.told import Story

_NEARBY = 60
"""Days within which a date with no year is taken to be of the episode's."""


def wrong_weekdays(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date) or case.bible.style.fictional_calendar:
        return
    for spot, found in find(story.reading.analysis, scan("weekday")):
        days = _days_from_opening(story, spot, is_a_heading=bool(spot.precedes("sets_the_scene")))
        if dated := spot.follows("its_date"):
            named = _days_until(date, dated)
            if named is not None and abs(named) <= _NEARBY and _is_of_this_year(story, spot, named):
                days = named
        elif _is_recounted(case, spot) and spot.follows("gone_by_then"):
            continue
        if days is None or found["day"] in _weekdays(story, spot, date, days, is_dated=bool(dated)):
            continue
        right = WORDING.say("weekdays", weekday_of(day_number(date) + days))
        sure = spot.start < story.days.opening_ends
        yield alarms.at(spot, "wrong-weekday", cite_date(case.episode.number, date), sure=sure, weekday=right)


def _weekdays(story: Story, spot: Spot, date: StoryDate, days: int, *, is_dated: bool) -> set[str]:
    """A ``story_date`` may be that of the main scene, after an opening that sums up some days."""
    passed = 0 if is_dated else story.days.passed_by(spot.sentence.start - 1) or 0
    return {weekday_of(day_number(date) + it) for it in (days, days - passed)}


def wrong_dates(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date):
        return
    for spot, found in find(story.reading.analysis, scan("month_day")):
        sets_it = spot.precedes("sets_the_scene") if found["day"] else spot.precedes("in_this_month")
        days = _days_from_opening(story, spot, is_a_heading=bool(sets_it))
        if days is None and _is_past_too_soon(story, spot, _days_until(date, found)):
            days = 0
        if days is None or (named := _days_until(date, found)) is None or spot.is_near("lunar"):
            continue
        fits = named in (0, days) if found["day"] else -1 <= days - named <= 31
        if not fits and not (named < 0 and _is_recounted(case, spot)):
            yield alarms.at(spot, "wrong-date", cite_date(case.episode.number, date))


def _days_until(date: StoryDate, found: re.Match[str]) -> int | None:
    """To the nearest such day, or the first of such a month."""
    month, day = read_number(found["month"]), read_number(found["day"] or "")
    if not month or found["month"][0] in "ひふ半":
        return None
    years = (date.year - 1, date.year, date.year + 1)
    days = (day_number(StoryDate(it, int(month), int(day or 1))) - day_number(date) for it in years)
    return min(days, key=abs)


def _is_past_too_soon(story: Story, spot: Spot, named: int | None) -> bool:
    """法要は三月二日に営まれた cannot open an episode of February."""
    is_told = spot.is_narrated and spot.start < story.days.opening_ends and spot.precedes("was_held")
    return bool(is_told) and 0 < (named or 0) <= _NEARBY and not story.reading.is_recalled(spot)


def _is_of_this_year(story: Story, spot: Spot, named: int) -> bool:
    is_a_heading = spot.is_narrated and (not named or cue("opens_with_a_date").fullmatch(spot.before))
    is_later = story.days.long_lapse is not None and story.days.long_lapse < spot.sentence.start
    is_this_year = not is_later and "年" not in spot.before
    return bool(is_a_heading) and is_this_year and not story.reading.is_recalled(spot)


def _is_recounted(case: Case, spot: Spot) -> bool:
    """父が死んだのは八月二十日だった may tell what has happened since the episode before."""
    return bool(case.earlier and spot.follows("recounting"))


def _days_from_opening(story: Story, spot: Spot, *, is_a_heading: bool) -> int | None:
    """Which day some words name, where that is today or counted from it."""
    passed = story.days.passed_by(spot.sentence.start - 1)
    if passed is None or not is_granted(spot) or spot.follows("some_other_day"):
        return None
    if (other := spot.follows("another_day_is")) and not spot.precedes("not_that_day"):
        return passed + int(meaning("day_offsets", other["day"]) or 0)
    if story.reading.is_recalled(spot):
        return None
    if spot.follows("today_is") and not spot.precedes("not_that_day"):
        return passed
    if spot.follows("date_of_something") and not spot.after.startswith("の"):
        return None
    opens = spot.start < story.days.opening_ends
    is_first_scene = not spot.sentence.scene and not spot.precedes("moves_to_that_day")
    is_scene_setting = spot.is_narrated and is_a_heading and (opens or is_first_scene)
    return passed if is_scene_setting and not spot.is_near("an_appointment") else None
