"""A trait whose owner the prose leaves open, and which the bible gives to nobody at all."""

from collections.abc import Iterator, Set

from manuscripts.bible.entries import Character
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Fact
from manuscripts.judges.checks.canon import claims_before
from manuscripts.judges.checks.facts.traits import Conflict, declared, fits, is_on_the_other_side, topics_of
from manuscripts.judges.story.bodies import marks_in
from manuscripts.judges.story.lexicon import expand, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import find, spot_at
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story
from manuscripts.judges.story.traits import values_of

_LASTING = (Topic.EYES, Topic.HAIR, Topic.ORIGIN)


def against_strays(case: Case, story: Story, facts: list[Fact]) -> Iterator[Conflict]:
    facts = [it for it in facts if isinstance(it.entity, Character)]
    for topic in _LASTING if not case.episode.flashback else ():
        holders = {
            it.entity.name: it for it in facts if topic in topics_of(it.key) and values_of(topic, it.value)
        }
        guessed = [said for said in story.about(topic) if not said.sure and not said.changes]
        known = _anyones(case, story, topic) if holders and guessed else set()
        for said in guessed:
            is_known = fits(said.value, known) or (topic is Topic.ORIGIN and fits(said.spot.around, known))
            if not is_known and (name := _likeliest(story.reading, said, holders.keys())):
                yield Conflict(said.spot, holders[name], sure=False)
    yield from _marks(story.reading, facts)
    yield from _aids(story.reading, facts)


def _anyones(case: Case, story: Story, topic: Topic) -> set[str]:
    known = {it for one in case.bible.characters for it in declared(one, topic, case.episode.number)}
    known |= {it.claim.value for it in claims_before(case, topic)}
    return known | {it.value for it in story.about(topic) if it.sure}


def _likeliest(reading: Reading, said: Statement, holders: Set[str]) -> str:
    is_a_look, narrator = said.topic is not Topic.ORIGIN, reading.cast.narrator
    if (is_a_look and not said.spot.is_narrated) or reading.company.has_strangers(said.spot, back=2):
        return ""
    if is_a_look and said.subject in ("", narrator):  # Narrators do not see their own eyes.
        return reading.company.nearest(said.spot, holders - {narrator})
    return said.subject if said.subject in holders else ""


def _marks(reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    for mark in marks_in(reading.text) if facts else ():
        spot = spot_at(reading.analysis, mark.start, mark.end)
        if not spot or not spot.is_narrated or reading.possessor(spot) or reading.actor(spot).sure:
            continue
        holders = {it.entity.name: it for it in facts if is_on_the_other_side(mark, it)}
        if mark.kind != "怪我" and (
            name := min(reading.company.present(spot, 4) & holders.keys(), default="")
        ):
            yield Conflict(spot, holders[name], sure=False)


def _aids(reading: Reading, facts: list[Fact]) -> Iterator[Conflict]:
    """A work seldom has two false arms, so one needs no owner to be on the wrong side."""
    for aid, forms in table("aids").items():
        holders = {it.entity.name: it for it in facts if aid in it.key + it.value}
        sides = {side for it in holders.values() for side in "左右両" if side in it.key + it.value}
        for spot, found in find(reading.analysis, expand(forms)) if sides in ({"左"}, {"右"}) else ():
            owner, here = reading.possessor(spot), reading.company.present(spot) & holders.keys()
            if owner and owner.name:
                here &= {owner.name}
            elif (owner and not spot.follows("of_kin")) or reading.company.has_strangers(spot, back=2):
                continue
            if here and not sides & set(found[0]) and is_granted(spot):
                yield Conflict(spot, holders[min(here)], sure=False)
