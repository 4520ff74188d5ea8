"""Something happens that an earlier episode said never does."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import claims_before
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.nevers import doings_of
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story


def against_nevers(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """A thread's object is exempt, since a door that never opens is there to be opened."""
    props = " ".join(keyword for thread in case.bible.threads for keyword in thread.keywords)
    nevers = {
        (it.claim.subject, it.claim.value, it.claim.detail): it for it in claims_before(case, Topic.NEVER)
    }
    for (whose, noun, verb), held in nevers.items():
        for spot in doings_of(story.reading, whose, noun, verb) if noun not in props else ():
            yield alarms.at(spot, "setting-changed", held.reference, name=noun)
