"""Someone is the opposite of what they were, or has never done what they were seen to do."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, name_of
from manuscripts.judges.checks.canon import Held, claims_before, contradictions
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.abilities import NO
from manuscripts.judges.story.experience import HABIT
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story


def against_natures(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    for said, held in contradictions(case, story.about(Topic.NATURE)):
        yield alarms.at(
            said.spot, "trait-changed", held.reference, name=said.subject, topic=name_of(said.topic)
        )


def against_experiences(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """There is a first time for everything, so only a habit goes against an earlier "never"."""
    statements = [it for it in story.about(Topic.EXPERIENCE) if it.value in (NO, HABIT)]
    latest: dict[tuple[str, str], Held] = {}
    for before in claims_before(case, Topic.EXPERIENCE) if statements else ():
        latest[before.claim.subject, before.claim.detail] = before
    for said in statements:
        held = latest.get((said.subject, said.detail))
        if not held or (said.value == NO) == (held.claim.value == NO):
            continue
        if said.value == NO or held.episode == case.earlier[-1].number:
            yield alarms.at(said.spot, "experience-conflict", held.reference, name=said.subject)
