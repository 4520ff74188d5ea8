"""Weekdays and dates in the prose against the episode's ``story_date``."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import WORDING, Alarms
from manuscripts.judges.checks.timeline.dates import cite_date
from manuscripts.judges.episode import StoryDate
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.days import day_number, weekday_of
from manuscripts.judges.story.lexicon import meaning, scan
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.told import Story


def wrong_weekdays(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date) or case.bible.style.fictional_calendar:
        return
    for spot, found in find(story.reading.analysis, scan("weekday")):
        days = _days_from_opening(story, spot, is_a_heading=bool(spot.precedes("sets_the_scene")))
        if days is not None and (right := weekday_of(day_number(date) + days)) != found["day"]:
            sure = spot.start < story.days.opening_ends
            reference = cite_date(case.episode.number, date)
            yield alarms.at(
                spot, "wrong-weekday", reference, sure=sure, weekday=WORDING.say("weekdays", right)
            )


def wrong_dates(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date):
        return
    for spot, found in find(story.reading.analysis, scan("month_day")):
        month, day = read_number(found["month"]), read_number(found["day"] or "")
        sets_it = spot.precedes("sets_the_scene") if day else spot.precedes("in_this_month")
        days = _days_from_opening(story, spot, is_a_heading=bool(sets_it))
        if days is None or not month or found["month"][0] in "ひふ半" or spot.is_near("lunar"):
            continue
        first = day_number(StoryDate(date.year, int(month), int(day or 1)))
        offset = (day_number(date) + days - first + 1) % 365 - 1
        if not (offset == 0 if day else -1 <= offset <= 31):
            yield alarms.at(spot, "wrong-date", cite_date(case.episode.number, date))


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
