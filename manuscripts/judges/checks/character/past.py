"""Someone is the opposite of what they were, has never done what they did, or has their dead back."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, name_of
from manuscripts.judges.checks.canon import Held, claims_before, contradictions
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.abilities import NO
from manuscripts.judges.story.bereavements import ALIVE, DEAD
from manuscripts.judges.story.experience import HABIT
from manuscripts.judges.story.lexicon import meaning, scan, words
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


def against_bereavements(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """The last word stands, so kin who turn out to be alive, or were another's, raise one alarm at most."""
    living = [it for it in story.about(Topic.KIN) if it.value == ALIVE]
    if not living or case.episode.flashback:
        return
    twists = (
        meaning("close_kin", it[0]) or "父 母 妻 夫" for it in scan("after_all").finditer(story.reading.text)
    )
    explained = " ".join(twists).split()
    dead: dict[tuple[str, str], Held] = {}
    for digest in case.earlier:
        claims = [it for it in digest.claims if it.topic is Topic.KIN]
        dead |= {it[1:3]: Held(digest.number, it) for it in claims if it.value == DEAD}
        for claim in claims:
            if claim.value == ALIVE and not digest.flashback:
                dead.pop(claim[1:3], None)
    for said in (it for it in living if it.detail not in explained):
        family = [said.subject]
        if said.detail not in words("kin_by_marriage"):
            family += story.reading.cast.siblings_of(said.subject)
        if held := next(filter(None, (dead.pop((it, said.detail), None) for it in family)), None):
            yield alarms.at(said.spot, "relation-conflict", held.reference, name=said.subject)
