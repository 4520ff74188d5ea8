"""An operation, a burial or a knighting: what is over, and what is said to be still to come."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import meaning, scan
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import find
from manuscripts.judges.story.stance import is_supposed
from manuscripts.judges.story.statements import Statement, Topic

OVER, TO_COME = "over", "to come"


def find_rites(reading: Reading) -> Iterator[Statement]:
    """The subject is whoever its sentence names first, if anyone, and the ``detail`` is the rite."""
    for rite, _ in find(reading.analysis, scan("rites")):
        if reading.is_recalled(rite) or is_supposed(rite) or rite.follows("a_further_one"):
            continue
        if told := rite.precedes("rite_is_to_come"):
            is_so = rite.follows("not_as_yet") or "まだ" in told[0]
            value, spot = TO_COME, rite._replace(end=rite.end + told.end())
        elif told := rite.precedes("rite_is_over"):
            value, spot = OVER, rite._replace(end=rite.end + told.end())
            is_so = reading.happens_now(spot) and not spot.precedes("rite_is_foreseen")
        if told and is_so:
            name = next((it.name for it in reading.people_around(rite)), "")
            yield Statement(Topic.RITE, name, value, spot, meaning("rites", rite.words) or "")
