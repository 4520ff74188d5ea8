"""Dates, weekdays, elapsed days, seasons, ages and the time of day."""

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, one_for_each_place
from manuscripts.judges.checks.timeline.calendar import wrong_dates, wrong_weekdays, wrong_years
from manuscripts.judges.checks.timeline.elapsed import dates_out_of_order, misdated_events, wrong_lapses
from manuscripts.judges.checks.timeline.history import moved_events, wrong_past_ages
from manuscripts.judges.checks.timeline.order import events_out_of_order
from manuscripts.judges.checks.timeline.retold import retimed_occasions
from manuscripts.judges.checks.timeline.sky import out_of_hours, out_of_season
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.told import read_story

RULES = (
    wrong_lapses,
    misdated_events,
    wrong_weekdays,
    wrong_dates,
    wrong_years,
    out_of_season,
    out_of_hours,
    moved_events,
    retimed_occasions,
    events_out_of_order,
    wrong_past_ages,
)


def check(case: Case) -> list[Finding] | None:
    if not case.episode.story_date and not case.earlier:
        return None
    story, alarms = read_story(case.episode, case.bible), Alarms("timeline")
    found = one_for_each_place(it for rule in RULES for it in rule(case, story, alarms))
    return [*dates_out_of_order(case), *found]
