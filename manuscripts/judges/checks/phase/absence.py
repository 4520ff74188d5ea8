"""The dead and the absent may be remembered, quoted and spoken of, but may not take part in a scene."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import established
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding, Reference
from manuscripts.judges.story.lexicon import words
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.stance import happens, is_denied, is_unreal, modifies_a_noun
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story


class Gone(NamedTuple):
    state: str
    reference: Reference


def acting_while_gone(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    gone, reading = _who_is_gone(case), story.reading
    for sentence in reading.analysis.sentences if gone else ():
        for person in reading.people.in_sentence(sentence):
            if person.name not in gone or not person.sure or reading.text[person.start] == "彼":
                continue
            (state, reference), spot = gone[person.name], Spot(sentence, person.start, person.end)
            if (
                reading.is_recalled(spot)
                or spot.is_near("in_absence")
                or (state == "absent" and spot.is_near("from_afar"))
            ):
                continue
            if (spot.is_narrated or spot.is_near("just_now")) and (deed := _deed(reading, person, spot)):
                sure = reference.episode is None and spot.is_narrated and person.particle == "が"
                yield alarms.at(deed, f"{state}-acts", reference, sure=sure, name=person.name)


def _who_is_gone(case: Case) -> dict[str, Gone]:
    gone = {name: Gone("dead", it.reference) for (_, name, _), it in established(case, Topic.DEATH).items()}
    for character in case.bible.characters:
        phase = character.phase_in(case.episode.number)
        if phase and phase.state in ("dead", "absent") and not character.narrator:
            gone[character.name] = Gone(phase.state, cite_phase(character, phase, f"state: {phase.state}"))
        elif phase:
            gone.pop(character.name, None)
    return gone


def _deed(reading: Reading, person: Person, spot: Spot) -> Spot | None:
    """From the name to the verb of something that they do here and now."""
    if company := spot.precedes("in_person") or spot.precedes("in_company"):
        whole = spot._replace(end=spot.end + company.end())
        return whole if happens(whole) and not spot.is_near("on_their_behalf") else None
    if not person.is_subject or spot.follows("as_they_were"):
        return None
    tokens = spot.following
    others = [it for it in reading.people_around(spot) if it.is_subject and it.start > person.end + 1]
    until = min((it.start for it in others), default=spot.sentence.end)
    verbs = [at for at, token in enumerate(tokens) if token.pos[0] == "動詞" and token.start < until]
    for at in verbs:
        verb = Spot(spot.sentence, tokens[at].start, tokens[at].end)
        if modifies_a_noun(tokens, at) or verb.precedes("in_a_subclause"):
            if person.particle == "が" and not verb.precedes("while"):
                return None
            continue
        if is_unreal(verb):
            return None
        if is_denied(verb):
            continue
        if _is_a_deed(
            reading, person, verb, tokens[at - 1].lemma if tokens[at].lemma == "為る" else tokens[at].lemma
        ):
            return spot._replace(end=verb.end)
    return None


def _is_a_deed(reading: Reading, person: Person, verb: Spot, lemma: str) -> bool:
    """祖父は店を愛した sums up a life, so は needs a verb that one could watch being done."""
    if lemma == "言う":
        index = reading.people.index_of(verb.sentence)
        near = reading.analysis.sentences[max(0, index - 1) : index + 2]
        return any(
            it.utterance is not None and it.text.startswith("「") for it in near
        ) and not verb.precedes("used_to")
    if verb.tokens[0].pos[1] == "非自立可能" and verb.before.endswith(("て", "で")):
        return False
    return lemma in words("deed") or (person.particle == "が" and lemma not in words("no_deed"))
