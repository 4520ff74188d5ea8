"""How old the text says that someone is."""

from collections.abc import Iterator

from manuscripts.judges.story.bearers import bearer, said_of
from manuscripts.judges.story.lexicon import forms, meaning, scan
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, spot_at
from manuscripts.judges.story.statements import Statement, Topic

BACK_THEN = "then"
"""The ``detail`` of an age in a memory."""
DECADE = "decade"
"""That of an age that is only the least of ten: 五十過ぎ."""


def find_ages(reading: Reading) -> Iterator[Statement]:
    for said in (*_ages(reading), *_answered_ages(reading), *_decades(reading)):
        is_past = reading.is_recalled(said.spot)
        yield said._replace(detail=BACK_THEN, sure=False, changes=False) if is_past else said


def _ages(reading: Reading) -> Iterator[Statement]:
    counted = ((spot, it.value) for spot, it in reading.quantities if it.unit == "歳" and not it.rough)
    for spot, age in (*counted, *_bare_ages(reading)):
        if not spot.precedes("not_the_age_now") and not spot.follows("at_another_age"):
            person = _just_before(reading, spot) or bearer(reading, spot)
            if not person and spot.is_narrated and not spot.before and spot.after[:1] == "、":
                person = reading.actor(spot)
            said = said_of(Topic.AGE, person, f"{age:g}", spot)
            if not said.subject and spot.is_narrated and spot.precedes("of_the_subject"):
                said = said_of(Topic.AGE, _topic(reading, spot), f"{age:g}", spot)._replace(sure=False)
            yield said._replace(changes=spot.is_near("birthday"))


def _bare_ages(reading: Reading) -> Iterator[tuple[Spot, float]]:
    """Without 歳, as in わしも六十八だ and 十六になる奈緒."""
    for name in ("bare_age", "age_in_years", "opening_age"):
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


def _decades(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, forms("decade_of_life")[0]):
        age = meaning("ages_by_name", found["name"] or "") or read_number(found["tens"])
        if not spot.precedes("not_the_age_now") and not spot.follows("at_another_age"):
            link = spot.precedes("past_it")
            whole = spot._replace(end=spot.end + (link.end() if link else 0))
            after = (it for it in reading.people_around(whole) if link and it.start == whole.end)
            person = next(after, None) or bearer(reading, whole)
            yield said_of(Topic.AGE, person, f"{float(age or 0):g}", whole)._replace(
                detail=DECADE, sure=False
            )


def _topic(reading: Reading, spot: Spot) -> Person | None:
    """The one person whom a sentence is about, or, where it names nobody, the sentence before it."""
    actor, named = reading.actor(spot), {it.name for it in reading.people_around(spot)} - {""}
    if reading.possessor(spot) or any(it.is_subject and not it.name for it in reading.people_around(spot)):
        return None
    return actor if named == {actor.name} or (not named and reading.carries_on(spot, actor.name)) else None


def _just_before(reading: Reading, spot: Spot) -> Person | None:
    """As in 澪、十七歳 and 澪（17）."""
    gap = len(spot.before) - len(spot.before.rstrip("、（( \u3000"))
    return next((it for it in reading.people_around(spot) if it.end == spot.start - gap), None)
