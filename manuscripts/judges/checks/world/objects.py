"""An object that changes its colour or stuff, or works when it was said not to."""

from collections import defaultdict
from collections.abc import Container, Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before, established
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.conditions import uses_of
from manuscripts.judges.story.lexicon import are_alike, cue
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story


def against_objects(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for said, held in _changed_looks(case, story):
        yield alarms.at(said.spot, "setting-changed", held.reference, name=said.subject)
    mended = {said.subject for said in story.about(Topic.CONDITION) if not said.value}
    for (_, thing, which), held in established(case, Topic.CONDITION).items():
        for spot in uses_of(story.reading, thing, which, held.claim.value) if thing not in mended else ():
            yield alarms.at(spot, "setting-changed", held.reference, name=thing)


def _changed_looks(case: Case, story: Story) -> Iterator[tuple[Statement, Held]]:
    """What foreshadowing hangs on is left to that check."""
    props = tuple(keyword for thread in case.bible.threads for keyword in thread.keywords)
    places = story.reading.cast.places
    statements = story.about(Topic.COLOUR, Topic.MATERIAL)
    seen: dict[tuple[Topic, str], list[Held]] = defaultdict(list)
    for held in claims_before(case, Topic.COLOUR, Topic.MATERIAL) if statements else ():
        seen[held.claim.topic, held.claim.subject].append(held)
    for said in statements:
        before = seen.get((said.topic, said.subject), [])
        if not before or said.spot.follows("another") or any(it.endswith(said.subject) for it in props):
            continue
        if not any(are_alike(said.value, it.claim.value) for it in before):
            yield from ((said, held) for held in _the_same(said, before, places)[:1])


def _the_same(said: Statement, before: list[Held], places: Container[str]) -> list[Held]:
    """The world has many umbrellas, so two are one only if the text makes them so."""
    has_one_look = len({it.claim.value for it in before}) == 1
    is_unique = said.subject in places or (cue("landmark").search(said.subject) and not said.detail)
    if has_one_look and (
        said.spot.follows("the_same_one") or (is_unique and not said.spot.is_near("recoloured"))
    ):
        return before
    is_owned = said.detail and not cue("clothes").search(said.subject)
    return [it for it in before if is_owned and it.claim.detail == said.detail]
