"""Where the text says that someone comes from."""

from collections.abc import Iterator

from manuscripts.judges.story.bearers import bearer, said_of
from manuscripts.judges.story.lexicon import cue, scan
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import NOBODY, Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.statements import Statement, Topic


def find_origins(reading: Reading) -> Iterator[Statement]:
    for spot, _ in find(reading.analysis, scan("comes_from")):
        place = noun_before(spot._replace(end=spot.start))
        region = noun_before(place, 1) if place and place.before.endswith("の") else None
        if place and region and (region.tokens[-1].pos[2] == "地名" or not _is_a_place(reading, place)):
            place = region  # 越後の漁村に生まれた
        # People come out of lockers and lifts too.
        if place and _is_a_place(reading, place, by_its_look=not spot.words.startswith("から")):
            rest = spot.precedes("and_bred")
            whole = spot.reaching(place.start, spot.end + (rest.end() if rest else 0))
            is_a_deed = spot.words[0] in "でにか" or "実家" in spot.words
            person = (
                (reading.possessor(place) or reading.actor(whole)) if is_a_deed else _native(reading, whole)
            )
            yield said_of(Topic.ORIGIN, person, place.words, whole)
    for spot, found in find(reading.analysis, scan("home_is")):
        if (place := noun_after(spot)) and _is_a_place(reading, place):
            home = Spot(spot.sentence, *found.span("home"))
            person = reading.possessor(home) or reading.actor(home)
            if person.start == person.end and person is not NOBODY and spot.is_narrated:
                person = next(iter(reading.people_around(home)), person)._replace(sure=False)
            yield said_of(Topic.ORIGIN, person, place.words, spot.reaching(place.start, place.end))


def _native(reading: Reading, origin: Spot) -> Person | None:
    """In 奈緒は秋田生まれの少女だ, the 少女 is 奈緒."""
    person, calling = bearer(reading, origin), origin.precedes("and_calling")
    if calling and not (person and person.name):
        return bearer(reading, origin._replace(end=origin.end + calling.end()))
    return person


def _is_a_place(reading: Reading, noun: Spot, *, by_its_look: bool = True) -> bool:
    is_named = any(token.pos[1] == "固有名詞" or not token.known for token in noun.tokens)
    looks_it = by_its_look and cue("place_name").fullmatch(noun.words)
    is_one = is_named or looks_it or reading.places.between(noun.start, noun.end)
    return bool(is_one) and not cue("institution").search(noun.words)
