"""What the text has established so far. The first word on a matter stands until the story changes it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.digest import Claim, claim_of
from manuscripts.judges.findings import Reference
from manuscripts.judges.story.lexicon import are_alike
from manuscripts.judges.story.statements import Statement, Topic

Matter = tuple[Topic, str, str]


class Held(NamedTuple):
    episode: int
    claim: Claim

    @property
    def reference(self) -> Reference:
        return Reference(quote=self.claim.quote, episode=self.episode)


def claims_before(case: Case, *topics: Topic) -> Iterator[Held]:
    """A flashback is of another time than the episodes around it, so neither binds the other."""
    for digest in () if case.episode.flashback else case.earlier:
        if not digest.flashback:
            yield from (Held(digest.number, claim) for claim in digest.claims if claim.topic in topics)


def established(case: Case, *topics: Topic) -> dict[Matter, Held]:
    canon: dict[Matter, Held] = {}
    for held in claims_before(case, *topics):
        known = canon.get(held.claim[:3])
        # 折れた腕 says no more of an injury than 折れた右腕 did.
        is_vaguer = known and known.claim.value and held.claim.value == "片"
        if not known or (held.claim.changes and not is_vaguer):
            canon[held.claim[:3]] = held
    return canon


def differs(said: Statement, held: Held) -> bool:
    return not are_alike(said.value, held.claim.value)


def contradictions(
    case: Case, statements: Iterable[Statement], conflicts: Callable[[Statement, Held], bool] = differs
) -> Iterator[tuple[Statement, Held]]:
    """Each statement that goes against an earlier episode, or against an earlier line of this one."""
    statements = list(statements)
    canon = established(case, *{said.topic for said in statements}) if statements else {}
    for said in statements:
        matter = (said.topic, said.subject, said.detail)
        held = canon.get(matter)
        if held and not said.changes and conflicts(said, held):
            yield said, held
        elif (said.sure and not held) or said.changes:
            canon[matter] = Held(case.episode.number, claim_of(said))
