"""The order of an episode's turning points, and later sentences that put two of them in an order."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import expand, scan, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

EXIT = "exit"
_CLAUSE = 24


class Event(NamedTuple):
    kind: str
    """A heading of the lexicon's ``turning_points``."""
    names: tuple[str, ...]
    """Those whom its clause names or qualifies, the nearest to its verb first."""


class Ordering(NamedTuple):
    spot: Spot
    first: Event
    second: Event


def find_events(reading: Reading) -> Iterator[Statement]:
    """The value is the place in the text. Deaths are seldom told outright, so last acts are kept too."""
    for kind, signs in table("turning_points").items():
        spots = [it for it, _ in find(reading.analysis, expand(signs)) if it.is_narrated]
        if told := [it for it in spots if reading.happens_now(it)]:
            yield Statement(Topic.EVENT, kind, f"{told[0].start} {told[-1].start}", told[0])
    last = {
        name: spot
        for spot, name in reading.people.mentions.all
        if name and spot.is_narrated and spot.after[:1] in "はが" and not reading.is_recalled(spot)
    }
    for name, spot in last.items():
        yield Statement(Topic.EVENT, name, f"{spot.start} {spot.start}", spot, EXIT)


def find_orderings(reading: Reading) -> Iterator[Ordering]:
    for spot, found in find(reading.analysis, scan("in_sequence")):
        before = spot._replace(start=spot.start - len(spot.before[-_CLAUSE:]), end=spot.start)
        after = spot._replace(start=spot.end, end=spot.end + len(spot.after[: _CLAUSE * 2]))
        one, other = _event(reading, before, last=True), _event(reading, after, last=False)
        if one and other and is_granted(spot):
            whole = spot._replace(start=one[0], end=other[0])
            yield Ordering(whole, *((one[1], other[1]) if found["after"] else (other[1], one[1])))


def _event(reading: Reading, clause: Spot, *, last: bool) -> tuple[int, Event] | None:
    """The turning point nearest to the joining words, and its far edge."""
    told = [
        (found.span(), kind)
        for kind, signs in table("turning_points").items()
        for found in expand(signs).finditer(reading.text, clause.start, clause.end)
    ]
    if not told:
        return None
    (start, end), kind = max(told) if last else min(told)
    around = [it for it in reading.people_around(clause) if it.name]
    people = [it for it in around if clause.start <= it.start < start]
    people += [it for it in around if reading.text[end : it.start] in ("た", "だ")]
    return start if last else end, Event(kind, tuple(it.name for it in reversed(people)))
