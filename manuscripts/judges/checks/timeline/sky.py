"""Seasons against the date, and the time of day against the rest of its scene."""

from collections.abc import Iterator
from itertools import pairwise

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.timeline.dates import cite_date
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.spots import Spot, find, noun_after
from manuscripts.judges.story.told import Story

_SAME_MOMENT = 600
"""Characters of one scene over which the sky should hold still."""
_NEXT_HOUR = {"朝": "昼", "昼": "夕", "夕": "夜", "夜": "朝"}


def out_of_season(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if not (date := case.episode.story_date) or date.month > 12:
        return
    for months, signs in table("seasons").items():
        for spot in _sights(story, signs) if str(date.month) not in months.split() else ():
            is_here = spot.is_narrated or spot.is_near("here_and_now")
            if is_here and not spot.is_near("another_season") and not _is_months_later(story, spot):
                yield alarms.at(spot, "out-of-season", cite_date(case.episode.number, date), month=date.month)


def _is_months_later(story: Story, spot: Spot) -> bool:
    return story.days.long_lapse is not None and story.days.long_lapse <= spot.start


def out_of_hours(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    sights = [
        (it, hour) for hour, signs in table("hours").items() for it in _sights(story, signs) if it.is_narrated
    ]
    sights.sort(key=lambda sight: sight[0].start)
    for (earlier, then), (spot, now) in pairwise(sights):
        if now in (then, _NEXT_HOUR[then]) or earlier.sentence.scene != spot.sentence.scene:
            continue
        is_close = spot.start - earlier.end <= _SAME_MOMENT and earlier.sentence is not spot.sentence
        if is_close and not cue("time_moves").search(story.reading.text, earlier.end, spot.start):
            yield alarms.at(spot, "time-of-day", Reference(quote=earlier.quote, episode=case.episode.number))


def _sights(story: Story, signs: str) -> Iterator[Spot]:
    reading = story.reading
    for spot, _ in find(reading.analysis, expand(signs)):
        is_named = any(it.start <= spot.start < it.end for it in reading.people_around(spot))
        if spot.opens_a_word and not is_named and not reading.places.between(spot.start - 2, spot.end):
            noun = noun_after(spot, 1) if spot.after[:1] == "の" else None
            whole = spot.reaching(spot.start, noun.end if noun else spot.tokens[-1].end)
            if reading.happens_now(whole) and not cue("likeness").search(whole.words):
                yield whole
