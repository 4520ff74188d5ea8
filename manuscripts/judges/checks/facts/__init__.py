"""The bible's ``facts`` against the text. Character, world and phase each check their own share of them."""

from collections.abc import Iterable, Iterator, Sequence

from manuscripts.bible.entries import Entity
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, Fact
from manuscripts.judges.checks.facts.free import against_free_facts
from manuscripts.judges.checks.facts.labels import against_former_trades, against_labels, against_trades
from manuscripts.judges.checks.facts.strays import against_strays
from manuscripts.judges.checks.facts.traits import against_traits
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.told import Story


def standing_facts(case: Case, entities: Sequence[Entity], *, phased: bool) -> list[Fact]:
    """Those that some phase overrides, or those that none does. A flashback is in no known phase."""
    if phased and case.episode.flashback:
        return []
    return [
        Fact(entity, key, value)
        for entity in entities
        for key, value in entity.facts_in(case.episode.number).items()
        if key.strip() and value.strip() and any(key in it.facts for it in entity.phases) == phased
    ]


def against_facts(case: Case, story: Story, facts: Iterable[Fact], alarms: Alarms) -> Iterator[Finding]:
    facts = list(facts)
    conflicts = (
        *against_traits(case, story, facts),
        *against_strays(case, story, facts),
        *against_labels(case, story.reading, facts),
        *against_trades(case, story.reading, facts),
        *against_former_trades(story.reading, facts),
        *against_free_facts(story.reading, facts),
    )
    for spot, fact, sure in conflicts:
        phase = fact.entity.phase_in(case.episode.number)
        rule = "phase-fact-conflict" if phase and fact.key in phase.facts else "fact-conflict"
        details = {"name": fact.entity.name, "key": fact.key, "value": fact.value}
        yield alarms.at(spot, rule, fact.reference, sure=sure, episode=case.episode.number, **details)
