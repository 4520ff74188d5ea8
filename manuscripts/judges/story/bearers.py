"""Whom a trait is said of."""

from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Statement, Topic


def bearer(reading: Reading, spot: Spot) -> Person | None:
    """Whom a noun is said of, as in 医者の蓮 and 蓮は医者だ."""
    if person := reading.described(spot):
        return person
    if not spot.precedes("predicates"):
        return None
    if key := spot.follows("trait_is"):
        return reading.owner(spot._replace(start=spot.start - len(key[0])))
    actor = reading.actor(spot)
    if actor.start == actor.end and (reading.follows_a_look(spot) or spot.precedes("seeks_agreement")):
        return None
    between = reading.text[actor.end + 1 : spot.start]
    return None if cue("other_subject").search(between if actor.end < spot.start else spot.before) else actor


def said_of(topic: Topic, person: Person | None, value: str | None, spot: Spot) -> Statement:
    if not person or not person.name or not value:
        return Statement(topic, "", "", spot)
    return Statement(topic, person.name, value, spot, sure=person.sure)
