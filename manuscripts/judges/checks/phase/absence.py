"""The dead and the absent may be remembered, quoted and spoken of, but may not take part in a scene."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, unless_in_doubt
from manuscripts.judges.checks.canon import established
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.acts import find_act
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

_MEMORY_LINGERS = 6


class Gone(NamedTuple):
    state: str
    reference: Reference
    has_just_gone: bool = False


def acting_while_gone(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    gone, reading = _who_is_gone(case), story.reading
    for sentence in reading.analysis.sentences if gone else ():
        for person in reading.people.in_sentence(sentence):
            is_pointed_at = reading.text[person.start] == "彼" or reading.text.endswith(
                "この", 0, person.start
            )
            if person.name not in gone or not person.sure or is_pointed_at:
                continue
            state, reference, has_just_gone = gone[person.name]
            spot = Spot(sentence, person.start, person.end)
            if has_just_gone and spot.is_near("day_before"):
                continue
            if _is_in_the_scene(reading, person, spot, state) and (deed := find_act(reading, person, spot)):
                sure = reference.episode is None and spot.is_narrated and person.particle == "が"
                found = alarms.at(deed, f"{state}-acts", reference, sure=sure, name=person.name)
                is_shown = (
                    is_asserted(reading, deed) or bool(spot.precedes("is_the_one"))
                ) and not deed.precedes("since_then")
                yield unless_in_doubt(found, is_shown=is_shown)
                if is_shown and reference.episode is not None:
                    del gone[person.name]  # A death that only the text tells may be told ahead of its time.


def _is_in_the_scene(reading: Reading, person: Person, spot: Spot, state: str) -> bool:
    if reading.is_recalled(spot) or spot.is_near("in_absence") or spot.follows("as_they_were"):
        return False
    if state == "absent" and spot.is_near("from_afar"):
        return False
    if not spot.is_narrated:
        return spot.is_near("just_now")
    return not _goes_on_in_a_memory(reading, person, spot)


def _goes_on_in_a_memory(reading: Reading, person: Person, spot: Spot) -> bool:
    """あの日、源蔵は浜にいた。「来たか」源蔵は笑った。"""
    before = reading.people.leading_to(spot.sentence, _MEMORY_LINGERS)
    for index, sentence in enumerate(before):
        if sentence.utterance is None and sentence.start in reading.memories:
            was_there = any(
                it.name == person.name and it.is_subject for it in reading.people.in_sentence(sentence)
            )
            return was_there and any(it.utterance is not None for it in before[:index])
    return False


def _who_is_gone(case: Case) -> dict[str, Gone]:
    gone = {name: Gone("dead", it.reference) for (_, name, _), it in established(case, Topic.DEATH).items()}
    for character in case.bible.characters:
        phase = character.phase_in(case.episode.number)
        if phase and phase.state in ("dead", "absent") and not character.narrator:
            reference = cite_phase(character, phase, f"state: {phase.state}")
            gone[character.name] = Gone(phase.state, reference, phase.episodes.first == case.episode.number)
        elif phase:
            gone.pop(character.name, None)
    return gone
