"""Two events that are recalled in the wrong order."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.events import EXIT, Event, find_orderings
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

_STATES = {"death": "dead", "vanishing": "absent"}
_DOWNFALLS = ("collapse", "fire", "sinking", "explosion")


class Moment(NamedTuple):
    earliest: tuple[int, int]
    """An episode, and a place in its text."""
    latest: tuple[int, int]
    reference: Reference


def events_out_of_order(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    orderings = list(find_orderings(story.reading))
    told = list(claims_before(case, Topic.EVENT)) if orderings else []
    for spot, *events in orderings:
        first, second = (_moment(case, told, event) or _downfall(case, event, spot) for event in events)
        if first and second and second.earliest < first.earliest and second.latest < first.latest:
            yield alarms.at(spot, "events-out-of-order", second.reference)


def _moment(case: Case, told: list[Held], event: Event) -> Moment | None:
    """None unless just one episode can be meant. Someone dies or leaves as their phase ends."""
    if event.kind in _STATES:
        ends = {
            character.name: phase.episodes.first - 1
            for character in case.bible.characters
            for phase in character.phases
            if phase.state == _STATES[event.kind] and phase.episodes.first > 1
        }
        name = next((it for it in event.names if it in ends), "")
        found = [it for it in told if it.claim[1:3] == (name, EXIT) and it.episode == ends[name]]
    else:
        found = [it for it in told if it.claim[1:3] == (event.kind, "")]
    if len(found) != 1:
        return None
    earliest, latest = ((found[0].episode, int(place)) for place in found[0].claim.value.split())
    return Moment(earliest, latest, found[0].reference)


def _downfall(case: Case, event: Event, spot: Spot) -> Moment | None:
    """Somewhere in the episode before a place's ``destroyed`` phase. 東蔵 may be called just 蔵."""
    ruins = [
        (phase.episodes.first - 1, cite_phase(setting, phase, "state: destroyed"))
        for setting in (case.bible.settings if event.kind in _DOWNFALLS else ())
        for phase in setting.phases
        if phase.state == "destroyed" and 1 < phase.episodes.first <= case.episode.number
        if any(f"{name[-1:]}が" in spot.around for name in (setting.name, *setting.aliases) if name)
    ]
    if len(ruins) != 1:
        return None
    [(episode, reference)] = ruins
    return Moment((episode, 0), (episode, sys.maxsize), reference)
