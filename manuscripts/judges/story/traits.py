"""What the text says that a person is: their looks, age, hand, home and calling."""

import re
from collections.abc import Iterator

from manuscripts.judges.story.ages import find_ages
from manuscripts.judges.story.bearers import bearer, said_of
from manuscripts.judges.story.lexicon import cue, forms, meaning, meanings_in, scan
from manuscripts.judges.story.numerals import quantities_in
from manuscripts.judges.story.origins import find_origins
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

LABELS = (Topic.HAND, Topic.OCCUPATION, Topic.RANK, Topic.CLUB, Topic.GRADE, Topic.BLOOD, Topic.SPECIES)
TRAITS = (Topic.EYES, Topic.HAIR, Topic.HAIR_LENGTH, Topic.AGE, Topic.ORIGIN, *LABELS)
_FOR_LIFE = frozenset({Topic.EYES, Topic.HAND, Topic.ORIGIN, Topic.BLOOD, Topic.SPECIES})


def find_traits(reading: Reading) -> Iterator[Statement]:
    for finder in (_colours, _hair_lengths, find_ages, find_origins, _labels, _leading_hands):
        for said in finder(reading):
            is_of_use = said.topic in (Topic.AGE, *_FOR_LIFE) or not reading.is_recalled(said.spot)
            if said.value and is_of_use and is_granted(said.spot):
                yield said


def values_of(topic: Topic, fact: str) -> set[str]:
    """A bible's fact in the terms of statements: 艶のある漆黒 is 黒."""
    match topic:
        case Topic.EYES | Topic.HAIR:
            return meanings_in("colours", fact)
        case Topic.HAIR_LENGTH:
            return meanings_in("hair_length", fact)
        case Topic.AGE:
            return {f"{it.value:g}" for it in quantities_in(fact) if it.unit in ("", "歳") and not it.rough}
        case Topic.HAND:
            return set() if "両" in fact else set(re.findall("[左右]", fact))
        case Topic.ORIGIN:
            return {fact}
        case Topic.GRADE | Topic.BLOOD | Topic.CLUB:
            return meanings_in(topic, fact + {Topic.GRADE: "生", Topic.BLOOD: "型"}.get(topic, "部"))
        case _:
            return meanings_in(topic, fact) or {fact}


def _colours(reading: Reading) -> Iterator[Statement]:
    attributive, predicative, changed = forms("coloured_feature")
    for form in (attributive, predicative, changed):
        for spot, found in find(reading.analysis, form):
            topic = Topic(meaning("features", found["part"] or "髪") or "")
            colour = meaning("colours", found["colour"])
            if cue("not_a_feature").match(spot.words + spot.after) or spot.is_near("disguise"):
                continue
            if (
                form is not changed
                and spot.is_near(f"passing_{topic}")
                and colour in ("赤", "白", "金", "橙")
            ):
                continue
            part = Spot(spot.sentence, *found.span("part")) if form is not attributive else spot
            owner = reading.owner(part)
            if owner.name or _is_of_someone_here(reading, part):
                yield Statement(topic, owner.name, colour or "", spot, "", owner.sure, form is changed)


def _is_of_someone_here(reading: Reading, feature: Spot) -> bool:
    """With no owner named, and neither a stranger's (青い目の男) nor in a picture."""
    is_anothers = (
        reading.possessor(feature) or feature.precedes("has_a_bearer") or feature.follows("pointing")
    )
    last = [
        it for one in reading.people.leading_to(feature.sentence, 1) for it in reading.people.last_in(one)
    ]
    is_a_known_face = (
        len(last) > 1 and last[-1].particle == "を" and all(it.name in reading.cast.pronouns for it in last)
    )
    is_seen = (reading.follows_a_look(feature) and not is_a_known_face) or cue("this_way").search(
        feature.after
    )
    return feature.is_narrated and not is_anothers and not is_seen


def _hair_lengths(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("hair_of_a_length")):
        if not spot.is_near("disguise") and not spot.precedes("done_away_with"):
            length = meaning("hair_length", found["length"] or found["style"])
            yield said_of(Topic.HAIR_LENGTH, reading.owner(spot), length, spot)
    for spot, _ in find(reading.analysis, scan("haircut")):
        yield said_of(Topic.HAIR_LENGTH, reading.owner(spot), "短", spot)._replace(changes=True)


def _labels(reading: Reading) -> Iterator[Statement]:
    for topic in LABELS:
        for spot, found in find(reading.analysis, scan(topic)):
            if spot.follows("formerly") or (topic is not Topic.GRADE and not spot.opens_a_word):
                continue
            person = bearer(reading, spot)
            if topic is Topic.RANK:
                person = person or next(
                    (it for it in reading.people_around(spot) if it.start < spot.start < it.end), None
                )
            if person:
                said = said_of(topic, person, meaning(topic, found[0]), spot)
                yield said._replace(changes=spot.is_near("becoming"))


def _leading_hands(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("leading_hand")):
        if not spot.precedes("other_hand"):
            yield said_of(Topic.HAND, reading.owner(spot), re.findall("[左右]", found[0])[0], spot)
