"""A death, a disaster or an arrival that is given another hour, season or year than it had."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.bible.entries import Entity, Phase
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.clock import AGO, HOUR, MONTH, Span
from manuscripts.judges.story.days import day_number
from manuscripts.judges.story.occasions import SHOWN, TOLD, read_timing
from manuscripts.judges.story.parties import UNKNOWN
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_SLACK = {HOUR: 1, MONTH: 0, AGO: 0}
_ENDS = {"dead": "death", "destroyed": "ruin"}
_FRESH = 10
"""Episodes for which 火事 can only mean the last one."""


class Timing(NamedTuple):
    source: str
    span: Span
    reference: Reference
    goal: str = ""


def retimed_occasions(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    statements = story.about(Topic.OCCASION)
    if case.episode.flashback or not statements:
        return
    known, own = _timings(case), defaultdict[str, set[str]](set)
    timed = [(said, *read_timing(said.value)) for said in statements]
    for said, source, span in timed:
        own[said.subject].update((source, span.scale))
    # A town sinks into the dusk as well as the sea.
    ruins = {f"ruin:{it.name}" for it in case.bible.settings if _last_phase(it)}
    for said, source, span in timed:
        if source != TOLD or (said.subject.startswith("ruin:") and said.subject not in ruins):
            continue
        timings = [it for it in known[said.subject] if _goes_the_same_way(said, it)]
        if said.subject.endswith(":") and _may_be_another(span, own[said.subject], timings):
            continue
        alike = [it for it in timings if it.span.scale == span.scale]
        if alike and not any(_agrees(span, it) for it in alike):
            yield alarms.at(said.spot, "event-moved", alike[0].reference)


def is_told_of(case: Case, days: Span) -> bool:
    """Whether an earlier episode put any occasion so long ago."""
    spans = (it.span for timings in _timings(case).values() for it in timings)
    return any(it.scale == AGO and it.meets(days, slack=0) for it in spans)


def _agrees(span: Span, timing: Timing) -> bool:
    """An episode may run on into the next month."""
    held = timing.span
    runs_on = timing.source == SHOWN and held.scale == MONTH
    return span.meets(held._replace(last=held.last + runs_on), slack=_SLACK[span.scale])


def _goes_the_same_way(said: Statement, timing: Timing) -> bool:
    if UNKNOWN in (said.detail, timing.goal):
        return False
    return said.detail.endswith(timing.goal) or timing.goal.endswith(said.detail)


def _may_be_another(span: Span, own: set[str], timings: list[Timing]) -> bool:
    """A story may have one fire in its past and another in its course.

    ``own`` holds the sources and scales on which this episode times such a disaster.
    """
    old = [it.reference.episode or 0 for it in timings if it.span.scale == AGO]
    shown = [it.reference.episode or 0 for it in timings if it.source == SHOWN]
    if SHOWN in own or (AGO in own and (shown or span.scale != AGO)):
        return True
    return bool(old and shown) and max(old) >= max(shown)


def _timings(case: Case) -> dict[str, list[Timing]]:
    """By occasion, with days counted back from this episode."""
    known, today = defaultdict(list), case.episode.story_date
    for digest in (it for it in case.earlier if not it.flashback):
        since = day_number(today) - day_number(digest.date) if today and digest.date else None
        for claim in (it for it in digest.claims if it.topic == Topic.OCCASION):
            source, span = read_timing(claim.value)
            if claim.subject.endswith(":") and case.episode.number - digest.number > _FRESH:
                continue
            if span.scale == AGO:
                most = 30 * (case.episode.number - digest.number) if since is None else since
                span = Span(AGO, span.first + (since or 0), span.last + most)
            reference = Reference(quote=claim.quote, episode=digest.number)
            known[claim.subject].append(Timing(source, span, reference, claim.detail))
    for subject, timing in _ends(case):
        if not any(it.span.scale == timing.span.scale for it in known[subject]):
            known[subject].append(timing)
    return known


def _ends(case: Case) -> Iterator[tuple[str, Timing]]:
    """Whoever is dead from one episode on died after the episode before it opened."""
    dates = {it.number: it.date for it in case.earlier if it.date and not it.flashback}
    if not (today := case.episode.story_date):
        return
    for entity in (*case.bible.characters, *case.bible.settings):
        phase = _last_phase(entity)
        if not phase or phase.episodes.first > case.episode.number:
            continue
        before = [it for it in case.earlier if it.number < phase.episodes.first and it.number in dates]
        if before:
            opens, closes = dates[before[-1].number], dates.get(phase.episodes.first, today)
            reference = cite_phase(entity, phase, f"state: {phase.state}")
            months = (closes.year - opens.year) * 12 + closes.month
            days = (day_number(today) - day_number(it) for it in (closes, opens))
            for span in (Span(AGO, *days), Span(MONTH, opens.month, months)):
                yield f"{_ENDS[phase.state]}:{entity.name}", Timing(TOLD, span, reference)


def _last_phase(entity: Entity) -> Phase | None:
    return min(
        (it for it in entity.phases if it.state in _ENDS), key=lambda it: it.episodes.first, default=None
    )
