"""Two events that are recalled in the wrong order."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.events import EXIT, Clause, Event, event_in, find_orderings
from manuscripts.judges.story.happenings import happening_in
from manuscripts.judges.story.lexicon import words
from manuscripts.judges.story.reading import Reading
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
    recurs: bool = False
    """Rain starts and boats come in more than once, whether or not the text says so."""


def events_out_of_order(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    chronicle = Chronicle(case, story.reading)
    for spot, one, other in find_orderings(story.reading):
        if (first := chronicle.moment_of(one)) and (second := chronicle.moment_of(other)):
            if first.recurs and second.recurs and not spot.is_near("looking_back"):
                continue
            is_reversed = second.earliest < first.earliest and second.latest < first.latest
            yield from [alarms.at(spot, "events-out-of-order", second.reference)] if is_reversed else ()


class Chronicle:
    """When the earlier episodes had each thing happen."""

    def __init__(self, case: Case, reading: Reading) -> None:
        self.case, self.reading = case, reading

    @cached_property
    def _turning_points(self) -> list[Held]:
        return list(claims_before(self.case, Topic.EVENT))

    @cached_property
    def _happenings(self) -> dict[tuple[str, str], list[Held]]:
        told = defaultdict(list)
        for held in claims_before(self.case, Topic.HAPPENING):
            told[held.claim.subject, held.claim.detail].append(held)
        return told

    def moment_of(self, clause: Clause) -> Moment | None:
        """None for what has happened more than once, since either time may be meant."""
        happening = happening_in(self.reading, clause.spot, last=clause.last)
        for party in happening.parties if happening else ():
            if happening and len(told := self._happenings.get((party, happening.kind), [])) == 1:
                place = (told[0].episode, int(told[0].claim.value))
                return Moment(place, place, told[0].reference, happening.kind in words("recurring"))
        if not (event := event_in(self.reading, clause.spot, last=clause.last)):
            return None
        return _moment(self.case, self._turning_points, event) or _downfall(self.case, event, clause.spot)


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
        if any(f"{name[-1:]}が" in spot.around for name in setting.names if name)
    ]
    if len(ruins) != 1:
        return None
    [(episode, reference)] = ruins
    return Moment((episode, 0), (episode, sys.maxsize), reference)
