"""A number that differs from the one that an earlier episode gave in much the same words."""

from collections import defaultdict
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.checks.facts.traits import years_since
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.figures import BOUND
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.numerals import Quantity
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_MOST = 0.6


def against_figures(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    statements = [said for said in story.about(Topic.FIGURE) if not said.changes]
    by_unit: dict[str, dict[tuple[str, str], Held]] = defaultdict(dict)
    for held in claims_before(case, Topic.FIGURE) if statements else ():
        by_unit[held.claim.detail].setdefault((held.claim.subject, held.claim.value), held)
    for said in statements:
        own = set(said.subject.split())
        alike = [
            it
            for it in by_unit[said.detail].values()
            if _is_the_same_matter(own, set(it.claim.subject.split()), said.detail)
        ]
        # A figure that has varied before is no fixed one.
        if len({it.claim.value for it in alike}) == 1 and not _agrees(case, said, alike[0]):
            yield alarms.at(said.spot, "setting-changed", alike[0].reference, name=said.subject)


def _is_the_same_matter(one: set[str], other: set[str], unit: str) -> bool:
    """坂を下りて十五分 is as many minutes as there are walks, so those need two places in common."""
    shared = one & other
    if unit == "分" and sum(bool(cue("a_noun").fullmatch(it)) for it in shared) < 2:
        return False
    is_most = len(shared) > 1 and len(shared) >= _MOST * min(len(one), len(other))
    return is_most or any(it.startswith(BOUND) for it in shared)


def _agrees(case: Case, said: Statement, held: Held) -> bool:
    now, then = (Quantity(float(it.rstrip("~")), "", "~" in it) for it in (said.value, held.claim.value))
    if said.detail in ("年", "歳"):
        return now.agrees_with(then) or 0 <= now.value - then.value <= years_since(case, held.episode)
    is_countable = said.detail in words("counters_of_things")
    return now.agrees_with(then) or (is_countable and now.value < then.value)
