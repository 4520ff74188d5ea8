"""Wells that are dry and clocks that have stopped, and where they work all the same."""

import re
from collections.abc import Iterator

from manuscripts.judges.story.lexicon import expand, scan, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot, find, spot_at
from manuscripts.judges.story.stance import happens, is_granted
from manuscripts.judges.story.statements import Statement, Topic


def find_conditions(reading: Reading) -> Iterator[Statement]:
    """The ``detail`` tells the 裏の井戸 from the 表の井戸. No value means that it works again."""
    for kind, signs in table("out_of_order").items():
        for spot, _ in find(reading.analysis, expand(signs)):
            thing = _thing(reading, spot, kind)
            if thing and is_granted(spot) and not spot.precedes("not_meant") and not spot.is_near("for_now"):
                yield Statement(Topic.CONDITION, thing.words, kind, spot, _which(thing), changes=True)
    for spot, _ in find(reading.analysis, scan("mending")):
        for kind in table("out_of_order"):
            if (thing := _thing(reading, spot, kind)) and happens(spot):
                yield Statement(Topic.CONDITION, thing.words, "", spot, _which(thing), changes=True)


def _thing(reading: Reading, spot: Spot, kind: str) -> Spot | None:
    """Named just after, as in 涸れた井戸; in its own sentence; or in the last, as before あれは涸れてる."""
    things = expand(table("workings")[kind])
    found = things.match(reading.text, spot.end)
    if not found:
        is_pointed_at = bool(spot.follows("that_one"))
        start = max(0 if is_pointed_at else spot.sentence.start, spot.start - REACH)
        named = list(things.finditer(reading.text, start, spot.start))
        found = named[-1] if named and (is_pointed_at or reading.text[named[-1].end()] in "はがも") else None
    return spot_at(reading.analysis, *found.span()) if found else None


def _which(thing: Spot) -> str:
    found = thing.follows("which_one")
    return found[0].removesuffix("の") if found else ""


def uses_of(reading: Reading, thing: str, which: str, kind: str) -> Iterator[Spot]:
    for spot, _ in find(reading.analysis, re.compile(re.escape(thing))) if kind else ():
        own = _which(spot)
        if not spot.is_narrated or (own != which and (own or not spot.opens_a_word or kind != "dry")):
            continue
        opens = spot.start - len(spot.before[-16:])
        use = expand(table("at_work")[kind]).search(reading.text, opens, spot.end + len(spot.after[:20]))
        if not use or expand(table("out_of_order")[kind]).search(spot.around):
            continue
        if reading.happens_now(Spot(spot.sentence, *use.span())) and not spot.is_near("against_all_odds"):
            yield spot.reaching(*use.span())
