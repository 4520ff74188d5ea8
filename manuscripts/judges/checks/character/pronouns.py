"""What each speaker calls themselves."""

import re
from collections import Counter
from collections.abc import Iterator

from manuscripts.bible.entries import Character
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.checks.canon import Held, claims_before
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.lexicon import meaning
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.speakers import Evidence
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story

_WITHIN_EARSHOT = 20
_HABIT = 2
"""Episodes in which a speaker has to use a pronoun, and no other, before it counts as theirs."""


def against_first_persons(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    if case.episode.flashback:
        return
    characters = {it.name: it for it in case.bible.characters}
    statements, habits = story.about(Topic.FIRST_PERSON), _habits(case)
    narrated = Counter(
        (it.spot.sentence.scene, _pronoun(it.value)) for it in statements if it.spot.is_narrated
    )
    for said in statements:
        character, habit = characters.get(said.subject), habits.get(said.subject)
        if character and (own := _own(character)):
            if _pronoun(said.value) in map(_pronoun, own) or _is_anothers(case, story.reading, said):
                continue
            scene = said.spot.sentence.scene
            usual = sum(narrated[scene, _pronoun(it)] for it in own)
            if said.spot.is_narrated and narrated[scene, _pronoun(said.value)] > max(2, usual):
                continue  # Someone else narrates this scene.
            reference = cite(character, f"first_person: {'、'.join(character.first_person)}")
            yield alarms.at(
                _with_particle(said), "first-person", reference, sure=said.sure, name=said.subject, own=own[0]
            )
        elif habit and said.sure and _pronoun(said.value) != _pronoun(habit.claim.value):
            yield alarms.at(
                _with_particle(said),
                "first-person",
                habit.reference,
                name=said.subject,
                own=habit.claim.value,
            )


def _with_particle(said: Statement) -> Spot:
    particle = said.spot.precedes("case_particle")
    return said.spot._replace(end=said.spot.end + (particle.end() if particle else 0))


def _pronoun(word: str) -> str:
    """俺, おれ and オレ are one."""
    return meaning("first_persons", word) or meaning("first_persons", word.replace("うち", "ウチ")) or word


def _own(character: Character) -> list[str]:
    return [word for entry in character.first_person for word in re.findall(r"\w+", entry)]


def _is_anothers(case: Case, reading: Reading, said: Statement) -> bool:
    """Where the speaker is a guess, a pronoun that suits someone else who is there shows who spoke."""
    if said.sure:
        return False
    is_by_turn = reading.speakers.of(said.spot.sentence).evidence is Evidence.TURN
    reach = _WITHIN_EARSHOT * (2 if is_by_turn else 1)
    addressed = {it.name for it in reading.speakers.addressed(said.spot.sentence)}
    others = reading.company.present(said.spot, reach) - {said.subject} - addressed
    if not is_by_turn:
        others &= reading.company.in_view(said.spot)
    pronouns = (_own(it) for it in case.bible.characters if it.name in others)
    return any(not own or said.value in own for own in pronouns) or reading.company.has_strangers(
        said.spot, back=reach // 2
    )


def _habits(case: Case) -> dict[str, Held]:
    heard: dict[str, list[Held]] = {}
    for held in claims_before(case, Topic.FIRST_PERSON):
        heard.setdefault(held.claim.subject, []).append(held)
    return {
        name: uses[0]
        for name, uses in heard.items()
        if name and len(uses) >= _HABIT and len({_pronoun(it.claim.value) for it in uses}) == 1
    }
