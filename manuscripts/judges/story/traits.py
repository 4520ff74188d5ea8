"""What the text says that a person is: their looks, age, hand, home and calling."""

import re
from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, forms, meaning, meanings_in, scan
from manuscripts.judges.story.numerals import quantities_in, read_number
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before, spot_at
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic

LABELS = (Topic.HAND, Topic.OCCUPATION, Topic.RANK, Topic.CLUB, Topic.GRADE, Topic.BLOOD, Topic.SPECIES)
TRAITS = (Topic.EYES, Topic.HAIR, Topic.HAIR_LENGTH, Topic.AGE, Topic.ORIGIN, *LABELS)
BACK_THEN = "then"
"""The ``detail`` of an age in a memory."""
DECADE = "decade"
"""That of an age that is only the least of ten: 五十過ぎ."""
_FOR_LIFE = frozenset({Topic.EYES, Topic.HAND, Topic.ORIGIN, Topic.BLOOD, Topic.SPECIES})


def find_traits(reading: Reading) -> Iterator[Statement]:
    for finder in (
        _colours,
        _hair_lengths,
        _ages,
        _answered_ages,
        _decades,
        _origins,
        _labels,
        _leading_hands,
    ):
        for said in finder(reading):
            holds_now = said.topic in _FOR_LIFE or not reading.is_recalled(said.spot)
            if said.value and is_granted(said.spot):
                if holds_now:
                    yield said
                elif said.topic is Topic.AGE:
                    yield said._replace(detail=BACK_THEN, sure=False, changes=False)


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


def _said(topic: Topic, person: Person | None, value: str | None, spot: Spot) -> Statement:
    if not person or not person.name or not value:
        return Statement(topic, "", "", spot)
    return Statement(topic, person.name, value, spot, sure=person.sure)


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
    is_seen = reading.follows_a_look(feature) or cue("this_way").search(feature.after)
    return feature.is_narrated and not is_anothers and not is_seen


def _hair_lengths(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("hair_of_a_length")):
        if not spot.is_near("disguise"):
            length = meaning("hair_length", found["length"] or found["style"])
            yield _said(Topic.HAIR_LENGTH, reading.owner(spot), length, spot)
    for spot, _ in find(reading.analysis, scan("haircut")):
        yield _said(Topic.HAIR_LENGTH, reading.owner(spot), "短", spot)._replace(changes=True)


def _bare_ages(reading: Reading) -> Iterator[tuple[Spot, float]]:
    """Without 歳, as in わしも六十八だ and 十六になる奈緒."""
    for name in ("bare_age", "age_in_years"):
        for spot, found in find(reading.analysis, scan(name)):
            number = Spot(spot.sentence, *found.span("number"))
            age = 20 if number.words == "はたち" else read_number(number.words.removesuffix("つ")) or 0
            is_an_age = 2 < age < 10 if number.words.endswith("つ") else 10 <= age < 110
            if is_an_age and (
                name != "bare_age" or any(it.end == spot.start for it in reading.people_around(spot))
            ):
                yield number, age


def _answered_ages(reading: Reading) -> Iterator[Statement]:
    """「いくつになった」「三十七です」"""
    for found in forms("age_as_an_answer")[0].finditer(reading.text):
        if (spot := spot_at(reading.analysis, *found.span("number"))) and (age := read_number(spot.words)):
            speaker = reading.company.speaker(spot.sentence)
            yield Statement(Topic.AGE, speaker.name, f"{age:g}", spot, sure=False)


def _ages(reading: Reading) -> Iterator[Statement]:
    counted = ((spot, it.value) for spot, it in reading.quantities if it.unit == "歳" and not it.rough)
    for spot, age in (*counted, *_bare_ages(reading)):
        if not spot.precedes("not_the_age_now") and not spot.follows("at_another_age"):
            person = _just_before(reading, spot) or bearer(reading, spot)
            if not person and spot.is_narrated and not spot.before and spot.after[:1] == "、":
                person = reading.actor(spot)
            said = _said(Topic.AGE, person, f"{age:g}", spot)
            yield said._replace(changes=spot.is_near("birthday"))


def _decades(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, forms("decade_of_life")[0]):
        age = meaning("ages_by_name", found["name"] or "") or read_number(found["tens"])
        if not spot.precedes("not_the_age_now") and not spot.follows("at_another_age"):
            link = spot.precedes("past_it")
            whole = spot._replace(end=spot.end + (link.end() if link else 0))
            after = (it for it in reading.people_around(whole) if link and it.start == whole.end)
            person = next(after, None) or bearer(reading, whole)
            yield _said(Topic.AGE, person, f"{float(age or 0):g}", whole)._replace(detail=DECADE, sure=False)


def _just_before(reading: Reading, spot: Spot) -> Person | None:
    """As in 澪、十七歳 and 澪（17）."""
    gap = len(spot.before) - len(spot.before.rstrip("、（( \u3000"))
    return next((it for it in reading.people_around(spot) if it.end == spot.start - gap), None)


def _origins(reading: Reading) -> Iterator[Statement]:
    for spot, _ in find(reading.analysis, scan("comes_from")):
        place = noun_before(spot._replace(end=spot.start))
        if place and not _is_a_place(reading, place) and place.before.endswith("の"):
            place = noun_before(place, 1)  # 越後の漁村に生まれた
        if place and _is_a_place(reading, place):
            rest = spot.precedes("and_bred")
            whole = spot.reaching(place.start, spot.end + (rest.end() if rest else 0))
            is_a_deed = spot.words[0] in "でにか" or "実家" in spot.words
            if is_a_deed:
                person = reading.possessor(place) or reading.actor(whole)
            else:
                person = bearer(reading, whole)
                if not (person and person.name) and (calling := whole.precedes("and_calling")):
                    person = bearer(reading, whole._replace(end=whole.end + calling.end()))
            yield _said(Topic.ORIGIN, person, place.words, whole)
    for spot, found in find(reading.analysis, scan("home_is")):
        if (place := noun_after(spot)) and _is_a_place(reading, place):
            home = Spot(spot.sentence, *found.span("home"))
            yield _said(
                Topic.ORIGIN,
                reading.possessor(home) or reading.actor(home),
                place.words,
                spot.reaching(place.start, place.end),
            )


def _is_a_place(reading: Reading, noun: Spot) -> bool:
    is_named = any(token.pos[1] == "固有名詞" or not token.known for token in noun.tokens)
    is_listed = bool(reading.places.between(noun.start, noun.end))
    return (is_named or is_listed or bool(cue("place_name").fullmatch(noun.words))) and not cue(
        "institution"
    ).search(noun.words)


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
                said = _said(topic, person, meaning(topic, found[0]), spot)
                yield said._replace(changes=spot.is_near("becoming"))


def _leading_hands(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("leading_hand")):
        if not spot.precedes("other_hand"):
            yield _said(Topic.HAND, reading.owner(spot), re.findall("[左右]", found[0])[0], spot)
