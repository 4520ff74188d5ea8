"""An object that changes its colour, stuff or emblem, or turns up after it was lost for good."""

import re
from collections import defaultdict
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before, contradictions, established
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.lexicon import any_of, are_alike, cue
from manuscripts.judges.story.spots import find
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story, props_of


def against_objects(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for said, held in (
        *_changed_looks(case, story),
        *contradictions(case, story.about(Topic.MOTIF), _is_another_motif),
    ):
        yield alarms.at(said.spot, "setting-changed", held.reference, name=said.subject)
    regained = {said.subject for said in story.about(Topic.LOSS) if not said.value}
    losses = established(case, Topic.LOSS).items()
    lost = {thing: held for (_, thing, _), held in losses if held.claim.value and thing not in regained}
    for spot, found in find(story.reading.analysis, re.compile(any_of(lost))) if lost else ():
        deed = spot.precedes("at_hand")
        if deed and spot.is_narrated and not spot.follows("another") and story.reading.happens_now(spot):
            whole = spot._replace(end=spot.end + deed.end())
            yield alarms.at(whole, "lost-thing-returns", lost[found[0]].reference, name=found[0])


def _is_another_motif(said: Statement, held: Held) -> bool:
    return said.value not in held.claim.value and held.claim.value not in said.value


def _changed_looks(case: Case, story: Story) -> Iterator[tuple[Statement, Held]]:
    """The world has many umbrellas, so two are one only if the text or the foreshadowing says so."""
    statements = story.about(Topic.COLOUR, Topic.MATERIAL)
    seen: dict[tuple[Topic, str], list[Held]] = defaultdict(list)
    for held in claims_before(case, Topic.COLOUR, Topic.MATERIAL) if statements else ():
        seen[held.claim.topic, held.claim.subject].append(held)
    props = props_of(case.bible)
    for said in statements:
        before = seen.get((said.topic, said.subject), [])
        if (
            not before
            or any(are_alike(said.value, it.claim.value) for it in before)
            or said.spot.follows("another")
        ):
            continue
        owned = [it for it in before if said.detail and it.claim.detail == said.detail]
        if owned and not cue("clothes").search(said.subject):
            yield said, owned[0]
        elif len({it.claim.value for it in before}) == 1:
            is_familiar = (
                len(before) > 1
                and said.subject
                and not cue("clothes").search(said.subject)
                and bool(case.bible.characters)
            )
            if said.subject in props or said.spot.follows("the_same_one") or is_familiar:
                yield said, before[0]
