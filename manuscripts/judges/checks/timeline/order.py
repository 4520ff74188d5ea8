"""Two events that are recalled in the wrong order."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.events import EXIT, Event, find_orderings
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

_STATES = {"death": "dead", "vanishing": "absent"}


class Moment(NamedTuple):
    earliest: tuple[int, int]
    """An episode, and a place in its text."""
    latest: tuple[int, int]
    held: Held


def events_out_of_order(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    orderings = list(find_orderings(story.reading))
    told = list(claims_before(case, Topic.EVENT)) if orderings else []
    for spot, *events in orderings:
        first, second = (_moment(case, told, event) for event in events)
        if first and second and second.earliest < first.earliest and second.latest < first.latest:
            yield alarms.at(spot, "events-out-of-order", second.held.reference)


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
    return Moment(earliest, latest, found[0])
