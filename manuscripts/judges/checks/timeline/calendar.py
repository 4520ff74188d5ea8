"""Weekdays and dates in the prose against the episode's ``story_date``."""

import re
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import WORDING, Alarms
from manuscripts.judges.checks.timeline.dates import cite_date
from manuscripts.judges.episode import StoryDate
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.days import SOON, day_number, weekday_of
from manuscripts.judges.story.lexicon import cue, meaning, scan
from manuscripts.judges.story.numerals import read_month, read_number, years_of
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.told import Story

_NEARBY = 60
"""Days within which a date with no year is taken to be of the episode's."""
_A_SLIP = 30
"""Years beyond which the prose and the ``story_date`` are taken to keep different calendars."""


def wrong_weekdays(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date) or case.bible.style.fictional_calendar:
        return
    for spot, found in find(story.reading.analysis, scan("weekday")):
        days = _days_from_opening(case, story, spot, is_a_heading=bool(spot.precedes("sets_the_scene")))
        if dated := spot.follows("its_date"):
            named = _days_until(date, dated)
            if named is not None and abs(named) <= _NEARBY and _is_of_this_year(story, spot, named):
                days = named
        elif case.earlier and _is_a_day_gone_by(spot):
            continue
        if days is None or found["day"] in _weekdays(story, spot, date, days, is_dated=bool(dated)):
            continue
        right = WORDING.say("weekdays", weekday_of(day_number(date) + days))
        sure = spot.start < story.days.opening_ends
        if dated and days and found["day"] == weekday_of(day_number(date)):
            spot = spot._replace(start=spot.start - len(dated[0]))  # The date is the likelier slip.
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
        if (named := _days_until(date, found)) is None or spot.is_near("lunar"):
            continue
        days = _days_from_opening(case, story, spot, is_a_heading=bool(sets_it))
        if days is None and (_is_past_too_soon(story, spot, named) or _is_now(story, spot, found, date)):
            days = 0
        fits = days is None or (named in (0, days) if found["day"] else 0 <= days - named <= 31)
        if not fits and not (named < 0 and _is_recounted(case, story, spot, named)):
            yield alarms.at(spot, "wrong-date", cite_date(case.episode.number, date))


def wrong_years(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """An opening 明治三十二年十月, in an episode of October 1897."""
    if not (date := case.episode.story_date) or case.bible.style.fictional_calendar:
        return
    for spot, found in find(story.reading.analysis, scan("month_day")):
        told = spot.follows("its_year") if spot.start < story.days.opening_ends else None
        if not told or told.start() or not spot.is_narrated or read_number(found["month"]) != date.month:
            continue
        first = years_of(told["era"]).start if told["era"] else 1
        year = first - 1 + (read_number(told["year"]) or 1)
        is_today = read_number(found["day"]) == date.day if found["day"] else spot.precedes("sets_the_scene")
        is_another_day = spot.is_near("an_appointment") or spot.is_near("often_backstory")
        if is_today and 0 < abs(year - date.year) <= _A_SLIP and not is_another_day:
            whole = spot._replace(start=spot.start - len(told[0]))
            yield alarms.at(whole, "wrong-date", cite_date(case.episode.number, date))


def _days_until(date: StoryDate, found: re.Match[str]) -> int | None:
    """To the nearest such day, or the first of such a month."""
    month, day = read_month(found["month"]), read_number(found["day"] or "")
    if not month:
        return None
    years = (date.year - 1, date.year, date.year + 1)
    days = (day_number(StoryDate(it, month, int(day or 1))) - day_number(date) for it in years)
    return min(days, key=abs)


def _is_past_too_soon(story: Story, spot: Spot, named: int) -> bool:
    """法要は三月二日に営まれた cannot open an episode of February."""
    is_told = spot.is_narrated and spot.start < story.days.opening_ends and spot.precedes("was_held")
    return bool(is_told) and 0 < named <= _NEARBY and not story.reading.is_recalled(spot)


def _is_now(story: Story, spot: Spot, found: re.Match[str], date: StoryDate) -> bool:
    """Past the opening: 十二月の風 in the scene, or an early heading with the right day of another month."""
    if not spot.is_narrated or not _is_of_this_year(story, spot, 0):
        return False
    if found["day"]:
        is_a_heading = not spot.before and spot.start < SOON and spot.precedes("moves_to_that_day")
        return bool(is_a_heading) and read_number(found["day"]) == date.day
    is_felt = spot.precedes("the_weather_now") and spot.sentence.text.endswith(("た。", "んだ。"))
    is_far = (int(read_number(found["month"]) or 0) - date.month) % 12 > 1
    return bool(is_felt) and is_far and story.reading.happens_now(spot) and not spot.is_near("another_season")


def _is_of_this_year(story: Story, spot: Spot, named: int) -> bool:
    is_a_heading = spot.is_narrated and (not named or cue("opens_with_a_date").fullmatch(spot.before))
    is_later = story.days.long_lapse is not None and story.days.long_lapse < spot.sentence.start
    is_this_year = not is_later and "年" not in spot.before
    return bool(is_a_heading) and is_this_year and not story.reading.is_recalled(spot)


def _is_recounted(case: Case, story: Story, spot: Spot, named: int) -> bool:
    """An opening may tell what has happened since the episode before, and only then reach its own date."""
    if not case.earlier or not (date := case.episode.story_date):
        return False
    if spot.follows("recounting") or _is_told_afterwards(spot):
        return True
    then = next((it.date for it in reversed(case.earlier) if it.date and not it.flashback), None)
    if not then or day_number(date) + named < day_number(then) or spot.start >= story.days.opening_ends:
        return False
    dates = scan("month_day").finditer(story.reading.text, spot.end, spot.end + SOON)
    moves_on = any(spot.end <= it.spot.start < spot.end + SOON for it in story.days.lapses if it.days)
    return bool(spot.precedes("dates_a_deed")) or moves_on or any(_days_until(date, it) == 0 for it in dates)


def _is_a_day_gone_by(spot: Spot) -> bool:
    is_earlier = spot.precedes("earlier_that_week") and not spot.follows("today_is")
    return bool(is_earlier or spot.follows("gone_by_then") or _is_told_afterwards(spot))


def _is_told_afterwards(spot: Spot) -> bool:
    """火曜の朝、眠るように逝ったそうだ, but not 亡くなった in a sentence that ends on something else."""
    told = spot.precedes("told_afterwards")
    return bool(told and spot.is_narrated and cue("ends_so").fullmatch(spot.after, told.end()))


def _days_from_opening(case: Case, story: Story, spot: Spot, *, is_a_heading: bool) -> int | None:
    """Which day some words name, where that is today or counted from it."""
    passed = story.days.passed_by(spot.sentence.start - 1)
    if passed is None or not is_granted(spot) or spot.follows("some_other_day"):
        return None
    if (other := spot.follows("another_day_is")) and not spot.precedes("not_that_day"):
        return passed + int(meaning("day_offsets", other["day"]) or 0)
    opens = spot.start < story.days.opening_ends
    only_sounds_recalled = opens and (case.episode.flashback or spot.precedes("last_of_the_month"))
    if story.reading.is_recalled(spot) and not only_sounds_recalled:
        return None
    if spot.follows("today_is") and not spot.precedes("not_that_day"):
        return passed
    if spot.follows("date_of_something") and not spot.after.startswith("の"):
        return None
    is_first_scene = not spot.sentence.scene and not spot.precedes("moves_to_that_day")
    is_scene_setting = spot.is_narrated and is_a_heading and (opens or is_first_scene)
    return passed if is_scene_setting and not spot.is_near("an_appointment") else None
