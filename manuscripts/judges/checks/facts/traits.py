"""Facts that prose gives without naming their key: 碧眼 for 瞳, 十四歳の for 年齢."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.bible.entries import Character, Entity
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.canon import claims_before
from manuscripts.judges.story.ages import BACK_THEN, DECADE
from manuscripts.judges.story.bodies import Mark, marks_in
from manuscripts.judges.story.days import day_number
from manuscripts.judges.story.lexicon import are_alike, cue, meanings_in, table, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story
from manuscripts.judges.story.traits import TRAITS, values_of

_CLOSEST = 2
"""Sentences within which someone who only might have a trait could be the one meant."""
_FAR_OFF, _FAR_OFF_SHARE = 5, 0.3
"""An age that is out by so many years, and by such a share of the right one, is seldom a slip."""
_UNNOTICED_BIRTHDAY = 90
"""Days after which a birthday may have passed without a word."""
_EPISODES_A_YEAR = 10
"""The most that a work without dates is taken to age its people."""


class Conflict(NamedTuple):
    spot: Spot
    fact: Fact
    sure: bool


def topics_of(key: str) -> list[Topic]:
    return [Topic(topic) for topic, keys in table("trait_keys").items() if key in keys.split()]


def declared(entity: Entity, topic: Topic, episode: int) -> set[str]:
    facts = entity.facts_in(episode).items()
    return {it for key, fact in facts if topic in topics_of(key) for it in values_of(topic, fact)}


def fits(value: str, values: set[str]) -> bool:
    return any(are_alike(value, it) or (len(value) > 1 and (value in it or it in value)) for it in values)


def against_traits(case: Case, story: Story, facts: list[Fact]) -> Iterator[Conflict]:
    of: dict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact.entity, Character):
            of[fact.entity.name].append(fact)
    for said in story.about(*TRAITS):
        for fact in of.get(said.subject, ()):
            if said.topic in topics_of(fact.key) and _contradicts(case, story.reading, said, fact):
                yield Conflict(said.spot, fact, said.sure and said.topic is not Topic.OCCUPATION)
    for said in story.about(Topic.SIDE):
        for fact in of.get(said.subject, ()):
            if any(is_on_the_other_side(it, fact) for it in marks_in(said.spot.words)):
                yield Conflict(said.spot, fact, sure=False)


def is_on_the_other_side(mark: Mark, fact: Fact) -> bool:
    """目もと is 目の下, though a scar on the wrist is not the one on the shoulder."""
    own = [it for it in marks_in(f"{fact.value}の{fact.key}") if it.kind == mark.kind]
    same = [it for it in own if it.part == mark.part or {it.part, mark.part} <= words("round_the_eye")]
    return bool(same) and all(it.side != mark.side for it in same)


def _contradicts(case: Case, reading: Reading, said: Statement, fact: Fact) -> bool:
    values = values_of(said.topic, fact.value)
    if not values or (said.changes and said.topic is not Topic.AGE):
        return False
    if case.episode.flashback and said.topic not in (Topic.EYES, Topic.HAND, Topic.ORIGIN, Topic.BLOOD):
        return False
    if said.topic is Topic.AGE:
        first = next((it.number for it in case.earlier), case.episode.number)
        return not any(is_a_possible_age(case, said, float(age), since=first) for age in values)
    if said.topic in (Topic.OCCUPATION, Topic.RANK):
        entry = " ".join((*fact.entity.aliases, *fact.entity.facts.values(), fact.entity.notes))
        if said.value in meanings_in(said.topic, entry) or (
            said.topic is Topic.RANK and not cue("rank").search(fact.value)
        ):
            return False
        if said.topic is Topic.OCCUPATION and not cue("a_trade").search(fact.value):
            return False
    if said.topic is Topic.RANK:
        return said.value not in values and said.sure
    if said.topic is Topic.ORIGIN:
        values = _wider(values)
        if any(it in said.spot.around for it in values):  # 函館で生まれ、東京で育った
            return False
    for other in namesakes(case, reading, said.spot, said.subject):
        values |= declared(other, said.topic, case.episode.number)
    if fits(said.value, values):
        return False
    return said.sure or not may_be_anothers(case, reading, said)


def namesakes(case: Case, reading: Reading, spot: Spot, name: str) -> list[Character]:
    """A family name may be one person's alias and still mean their father."""
    called = next(
        (it.spot.words for it in reading.people.mentions.beside(spot, REACH) if it.name == name), ""
    )
    return [it for it in case.bible.characters if called and called in it.name and it.name != name]


def _wider(places: set[str]) -> set[str]:
    """函館市 is also 函館, and so in 北海道."""
    return places | {place[:-1] for place in places if len(place) > 2 and place[-1] in "都府県市町村"}


def may_be_anothers(case: Case, reading: Reading, said: Statement) -> bool:
    """Whether a trait whose owner was guessed would suit someone else who is there."""
    number, (nearby, closest) = case.episode.number, _rivals(reading, said)
    for other in case.bible.characters:
        if other.name in nearby - {said.subject} and not _is_gone(other, number):
            values = declared(other, said.topic, number)
            if fits(said.value, values) if values else other.name in closest:
                return True
    return reading.company.has_strangers(said.spot, back=2)


def _rivals(reading: Reading, said: Statement) -> tuple[set[str], set[str]]:
    """Who else could be meant if they have the trait, and who even if the bible does not say."""
    spot, present = said.spot, reading.company.present
    # What follows a line may describe whoever spoke it.
    if any(it.utterance is not None for it in (spot.sentence, *reading.people.leading_to(spot.sentence, 1))):
        return (everyone := present(spot)), everyone
    is_watched = spot.after[:1] == "が"  # 金色の髪が揺れた is as often what the last subject sees.
    if said.topic is Topic.SIDE or (reading.carries_on(spot, said.subject) and not is_watched):
        return {it.name for it in reading.people_around(spot) if it.start >= spot.end}, set()
    # The object of a verb is never its omitted subject.
    objects = {it.name for it in reading.people_around(spot) if it.particle in ("を", "に")}
    men = {
        name for name, gender in reading.cast.genders.items() if gender == "男" and "彼女の" in spot.before
    }
    return present(spot) - objects - men, present(spot, _CLOSEST, ahead=1)


def _is_gone(character: Character, episode: int) -> bool:
    phase = character.phase_in(episode)
    return phase is not None and phase.state in ("dead", "absent")


def is_a_possible_age(case: Case, said: Statement, age: float, *, since: int) -> bool:
    """People grow older than they were in episode ``since``, by as much as the story gives them time to."""
    stated = float(said.value)
    if said.detail == DECADE:
        return stated - years_since(case, since) - 1 <= age < stated + 10
    if said.detail == BACK_THEN and stated <= age + 1:
        return True
    is_far_off = abs(stated - age) >= max(_FAR_OFF, age * _FAR_OFF_SHARE)
    if is_far_off and stated < age and (said.spot.after[:1] == "の" or said.spot.precedes("was_so")):
        return not said.spot.before.endswith(("まだ", "今年"))
    could_be_meant = age / 2 < stated < age * 2 if said.spot.is_narrated else abs(stated - age) <= _FAR_OFF
    if not said.sure and not could_be_meant:
        return True
    birthdays = (
        it for it in claims_before(case, Topic.AGE) if it.claim.changes and it.claim.subject == said.subject
    )
    years = max(int(said.changes or any(birthdays)), years_since(case, since))
    return age <= stated <= age + years


def years_since(case: Case, episode: int) -> int:
    dates = [it.date for it in case.earlier if it.date and it.number >= episode and not it.flashback]
    if dates and case.episode.story_date:
        days = day_number(case.episode.story_date) - day_number(dates[0])
        return max(0, days + 365 - _UNNOTICED_BIRTHDAY) // 365
    return (case.episode.number - episode) // _EPISODES_A_YEAR
