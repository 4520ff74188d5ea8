"""The order of an episode's turning points, and later sentences that put two of them in an order."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import cue, expand, scan, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

EXIT = "exit"
_CLAUSE, _QUOTED = 24, 12


class Event(NamedTuple):
    kind: str
    """A heading of the lexicon's ``turning_points``."""
    names: tuple[str, ...]
    """Those whom its clause names or qualifies, the nearest to its verb first."""


class Clause(NamedTuple):
    spot: Spot
    last: bool
    """Whether the event that is meant is the last in it, or the first."""


class Ordering(NamedTuple):
    spot: Spot
    first: Clause
    second: Clause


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
    """Aのあとで B, Aの前に B, and Aのは Bのあとだった."""
    for spot, found in find(reading.analysis, scan("in_sequence")):
        before, after = clause_before(spot), _clause_after(spot)
        is_a_count = spot.precedes("so_many_since")
        if is_granted(spot) and not spot.follows("cleft") and not is_a_count:
            yield _ordering(spot, before, after, in_order=bool(found["after"]))
    for spot, _ in find(reading.analysis, scan("cleft")):
        later = cue("came_after").search(spot.after)
        if (link := later or cue("came_before").search(spot.after)) and is_granted(spot):
            other = spot._replace(start=spot.end, end=spot.end + link.start() + 1)
            yield _ordering(spot, clause_before(spot), other, in_order=not later)


def clause_before(spot: Spot) -> Spot:
    return spot._replace(start=spot.start - len(spot.before[-_CLAUSE:]), end=spot.start)


def _clause_after(spot: Spot) -> Spot:
    return spot._replace(start=spot.end, end=spot.end + len(spot.after[: _CLAUSE * 2]))


def _ordering(link: Spot, before: Spot, after: Spot, *, in_order: bool) -> Ordering:
    one, other = Clause(before, last=True), Clause(after, last=False)
    whole = link._replace(
        start=max(before.start, link.start - _QUOTED), end=min(after.end, link.end + _QUOTED)
    )
    return Ordering(whole, *((one, other) if in_order else (other, one)))


def event_in(reading: Reading, clause: Spot, *, last: bool) -> Event | None:
    """The turning point nearest to the joining words."""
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
    return Event(kind, tuple(it.name for it in reversed(people)))
