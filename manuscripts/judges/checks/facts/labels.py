"""Someone is called by a title that the bible gives to another phase of theirs, or to someone else."""

import re
from collections.abc import Iterator

from manuscripts.bible.entries import Character
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.facts.traits import Conflict, fits, namesakes
from manuscripts.judges.story.bearers import bearer
from manuscripts.judges.story.lexicon import any_of, cue, forms, meaning, meanings_in, words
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
            own |= {it.facts[key] for it in namesakes(case, reading, spot, person.name) if key in it.facts}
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


def against_former_trades(reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    """元教師の奈緒 for ``前職: 銀行員``."""
    former = {it.entity.name: it for it in facts if it.key in words("former_keys")}
    for spot, found in find(reading.analysis, forms("former_trade")[0]) if former else ():
        link = spot.precedes("used_to_do")
        after = (it for it in reading.people_around(spot) if link and it.start == spot.end + link.end())
        trade, person = found["was"] or found["did"], next(after, None) or bearer(reading, spot)
        if person and (fact := former.get(person.name)) and (person.sure or spot.is_narrated):
            entry = " ".join((*fact.entity.facts.values(), fact.entity.notes))
            is_known = set(trade[:-1]) <= set(entry) or fits(trade, {fact.value})
            if not is_known and meaning("occupation", trade) not in meanings_in("occupation", entry):
                yield Conflict(spot.reaching(person.start, person.end), fact, sure=False)


def _labels_of(character: Character, key: str) -> list[str]:
    """A phase's name counts too, since 見習い is what the 騎士 of the next phase used to be."""
    changes = any(key in phase.facts for phase in character.phases)
    names = [phase.name for phase in character.phases if changes and not phase.state]
    values = [facts.get(key, "") for facts in (character.facts, *(it.facts for it in character.phases))]
    return [it for it in (*values, *names) if len(it) > 1 and not cue("no_label").search(it)]
