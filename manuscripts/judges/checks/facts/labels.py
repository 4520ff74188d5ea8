"""Someone is called by a title that the bible gives to another phase of theirs, or to someone else."""

import re
from collections.abc import Iterator

from manuscripts.bible.entries import Character
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.facts.traits import Conflict, fits
from manuscripts.judges.story.bearers import bearer
from manuscripts.judges.story.lexicon import any_of, cue, meaning, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import find, noun_before
from manuscripts.judges.story.stance import is_granted


def against_labels(case: Case, reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    labelled = [it for it in facts if isinstance(it.entity, Character) and it.key in words("label_keys")]
    for key in sorted({fact.key for fact in labelled}) if not case.episode.flashback else ():
        holders = {fact.entity.name: fact for fact in labelled if fact.key == key}
        labels = {it for character in case.bible.characters for it in _labels_of(character, key)}
        for spot, found in find(reading.analysis, re.compile(any_of(labels))):
            link = spot.precedes("standing")
            person = reading.actor(spot) if link else bearer(reading, spot)
            if not person or not (fact := holders.get(person.name)) or not spot.opens_a_word:
                continue
            own = {*fact.entity.aliases, *fact.entity.facts_in(case.episode.number).values()}
            phase = fact.entity.phase_in(case.episode.number)
            if fits(found[0], {*own, *([phase.name] if phase and phase.name else [])}):
                continue
            is_past = reading.is_recalled(spot) or spot.follows("formerly") or spot.after.startswith("だった")
            if is_granted(spot) and not is_past and (person.sure or spot.is_narrated):
                yield Conflict(spot, fact, sure=False)


def against_trades(case: Case, reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    """遊撃手の新田 for a 捕手: no list has every calling, but two that end alike are rivals."""
    trades = {
        it.entity.name: it
        for it in facts
        if isinstance(it.entity, Character)
        and it.key in words("label_keys")
        and cue("calling").search(it.value)
    }
    for spot, name in reading.people.mentions.all if trades and not case.episode.flashback else ():
        noun = noun_before(spot, 1) if name in trades and spot.before.endswith("の") else None
        if (
            not noun
            or noun.words[-1] != (fact := trades[name]).value[-1]
            or cue("no_calling").search(noun.words)
        ):
            continue
        entry = " ".join((*fact.entity.aliases, *fact.entity.facts.values(), fact.value, fact.entity.notes))
        is_known = set(noun.words[:-1]) & set(entry) or meaning("occupation", noun.words)
        if not is_known and not noun.follows("formerly") and not reading.is_recalled(spot):
            yield Conflict(spot.reaching(noun.start, spot.end), fact, sure=False)


def _labels_of(character: Character, key: str) -> list[str]:
    """A phase's name counts too, since 見習い is what the 騎士 of the next phase used to be."""
    changes = any(key in phase.facts for phase in character.phases)
    names = [phase.name for phase in character.phases if changes and not phase.state]
    values = [facts.get(key, "") for facts in (character.facts, *(it.facts for it in character.phases))]
    return [it for it in (*values, *names) if len(it) > 1 and not cue("no_label").search(it)]
