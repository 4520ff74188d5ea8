"""What each speaker calls themselves."""

from collections import Counter
from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.company import is_the_pronoun
from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.speakers import Evidence
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_WITHIN_EARSHOT, _LATELY, _JUST_NOW = 60, 8, 3
"""In sentences."""
_BESIDE = 24
"""In characters."""
_HABIT = 2
"""Episodes in which a speaker has to use a pronoun, and no other, before it counts as theirs."""


def against_first_persons(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if case.episode.flashback:
        return
    reading, characters = story.reading, {it.name: it for it in case.bible.characters}
    statements, habits = story.about(Topic.FIRST_PERSON), _habits(case)
    narrated = Counter((it.spot.sentence.scene, it.value) for it in statements if it.spot.is_narrated)
    spellings = Counter(it.value for it in statements)
    for said in statements:
        name = said.subject if said.subject or said.sure else _nearest(reading, said.spot)
        if own := reading.cast.pronouns.get(name, "").split():
            if name in reading.company.users_of(said.value) or _is_anothers(reading, said, spellings):
                continue
            scene = said.spot.sentence.scene
            usual = sum(narrated[scene, it] for it in own)
            if said.spot.is_narrated and narrated[scene, said.value] > max(2, usual):
                continue  # Someone else narrates this scene.
            reference = cite(characters[name], f"first_person: {'、'.join(characters[name].first_person)}")
            rule = "first-person" if said.sure else "stray-first-person"
            yield alarms.at(_with_particle(said), rule, reference, sure=said.sure, name=name, own=own[0])
        elif said.sure and (habit := habits.get(name)) and not is_the_pronoun(said.value, habit.claim.value):
            spot = _with_particle(said)
            yield alarms.at(spot, "first-person", habit.reference, name=name, own=habit.claim.value)


def _with_particle(said: Statement) -> Spot:
    particle = said.spot.precedes("case_particle")
    return said.spot._replace(end=said.spot.end + (particle.end() if particle else 0))


def _nearest(reading: Reading, spot: Spot) -> str:
    """Someone to cite for a line that could be anyone's."""
    addressed = {it.name for it in reading.speakers.addressed(spot.sentence)}
    return reading.company.nearest(spot, reading.cast.pronouns.keys() - addressed)


def _is_anothers(reading: Reading, said: Statement, spellings: Counter[str]) -> bool:
    """A guess at the speaker is wrong one time in three, so a pronoun that suits anyone there passes."""
    if said.sure:
        return False
    company, spot = reading.company, said.spot
    users = company.users_of(said.value) - {it.name for it in reading.speakers.addressed(spot.sentence)}
    if spellings[said.value] == 1:  # A lone おれ is not from someone whom the episode gives 俺.
        own = {it: reading.cast.pronouns[it].split() for it in users}
        users = {it for it in users if said.value in own[it] or not spellings.keys() & own[it]}
    match reading.speakers.of(spot.sentence).evidence:
        case Evidence.CALLED:
            is_there = False
        case Evidence.LED:
            alike = {it for it in users if said.value in reading.cast.pronouns[it].split()}  # ぼく, not 僕.
            is_there = reading.cast.narrator in alike or bool(company.nearest(spot, alike))
        case _:
            is_there = bool(users & company.present(spot, _WITHIN_EARSHOT))
    if is_there or any(reading.cast.pronouns.get(it) == "" for it in company.present(spot)):
        return True
    beside = reading.text[max(0, spot.sentence.start - _BESIDE) : spot.sentence.end + _BESIDE]
    if cue("unseen_speaker").search(beside):
        return True
    return company.has_strangers(spot, back=_LATELY if users else _JUST_NOW)


def _habits(case: Case) -> dict[str, Held]:
    heard: dict[str, list[Held]] = {}
    for held in claims_before(case, Topic.FIRST_PERSON):
        heard.setdefault(held.claim.subject, []).append(held)
    return {
        name: uses[0]
        for name, uses in heard.items()
        if name
        and len(uses) >= _HABIT
        and all(is_the_pronoun(it.claim.value, uses[0].claim.value) for it in uses)
    }
