"""What people cannot do or cannot stand, and the places where they do it all the same."""

import re
from collections.abc import Iterable, Iterator

from manuscripts.judges.story.acts import has_another_subject
from manuscripts.judges.story.lexicon import any_of, cue, expand, meaning, scan, table, words
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, names_one, noun_after, noun_before
from manuscripts.judges.story.stance import clause_after, happens, is_granted, is_supposed, written
from manuscripts.judges.story.statements import Statement, Topic

YES, NO = "yes", "no"
_INTRODUCTION = 3


def find_abilities(reading: Reading) -> Iterator[Statement]:
    for skill, inability in table("unable").items():
        for spot, _ in find(reading.analysis, expand(inability)):
            if _is_lasting(reading, spot) and (name := _said_of(reading, spot)):
                yield Statement(Topic.SKILL, name, NO, spot, skill)
    for spot, _ in find(reading.analysis, scan("learning")):
        for skill in skills_in(spot.before[-12:] + spot.words):
            if (person := doer(reading, spot)).name and happens(spot):
                yield Statement(Topic.SKILL, person.name, YES, spot, skill, changes=True)
    yield from _likings(reading)


def skills_in(text: str) -> list[str]:
    return [skill for skill, names in table("skills").items() if expand(names).search(text)]


def _is_lasting(reading: Reading, spot: Spot) -> bool:
    is_lifelong = not reading.is_recalled(spot) or bool(spot.follows("always"))
    return is_lifelong and not (is_supposed(spot) or spot.precedes("not_meant") or spot.follows("for_now"))


def _said_of(reading: Reading, spot: Spot) -> str:
    """Also the one addressed in 奈緒、泳げないでしょ, and the one whom a paragraph is introducing."""
    people = reading.people_around(spot)
    if cue("turned_down").search(spot.after):  # 兄に酒を勧めると、飲めないと断られた
        return next((it.name for it in people if it.particle == "に"), "")
    if not spot.is_narrated and cue("reminding").search(spot.after) and not spot.follows("first_persons"):
        called = (it for it in people if it.end < spot.start and reading.text[it.end] == "、")
        if name := next((it.name for it in called), ""):
            return name
    person = doer(reading, spot)
    is_of_another = person.name == reading.cast.narrator and cue("hearsay").search(spot.after)
    is_open = spot.precedes("a_sort_of_person") if person.start < person.end else True
    if not spot.is_narrated or not is_open or (person.name and not is_of_another):
        return person.name
    before = reading.people.leading_to(spot.sentence, _INTRODUCTION)
    own = (it for it in before if it.paragraph == spot.sentence.paragraph)
    named = (it for one in own for it in reading.people.last_in(one) if it.particle in ("", "は", "の"))
    return next((it.name for it in named if it.name != reading.cast.narrator), "")


def _likings(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("liking")):
        is_a_symptom = found[0] in words("symptom")
        link = spot.follows("cause_of_symptom" if is_a_symptom else "object_of_liking")
        if link and link[0] == "に" and found[0] != "アレルギー":
            continue
        if link and link[0][0] == "は" and spot.precedes("of_a_noun"):
            continue
        if (not link and found[0] not in words("joined_to_its_object")) or spot.precedes("liking_denied"):
            continue
        is_of_oneself = spot.is_narrated or spot.follows("first_persons") or spot.precedes("owning_up")
        if cue("abstaining").match(reading.text, spot.start) and not is_of_oneself:
            continue
        thing = _object(spot, len(link[0]) if link else 0)
        if not thing or not _is_lasting(reading, spot._replace(start=thing.start)):
            continue
        whole = spot.reaching(thing.start, thing.end)
        is_a_person = reading.people.mentions.between(thing.start, thing.end) or cue("someone").search(
            thing.words
        )
        if is_a_person or cue("no_thing").fullmatch(thing.words) or thing.follows("one_of_its_kind"):
            continue
        if (name := _said_of(reading, whole)) and thing.words != "大":
            value = YES if found[0] in words("liked") else NO
            changes = bool(spot.precedes("comes_to"))
            yield Statement(Topic.LIKING, name, value, whole, _class_of(thing.words), changes=changes)
    for spot, _ in find(reading.analysis, scan("sweet_tooth")):
        if is_granted(spot) and (name := doer(reading, spot).name):
            yield Statement(Topic.LIKING, name, YES, spot, "甘いもの")
    for spot, _ in find(reading.analysis, scan("favourite")):
        thing = noun_after(spot)
        if thing and not cue("no_thing").fullmatch(thing.words) and (person := reading.owner(spot)).name:
            yield Statement(
                Topic.LIKING, person.name, YES, spot.reaching(thing.start, thing.end), thing.words
            )


def _object(liking: Spot, gap: int) -> Spot | None:
    end = liking.start - gap
    if kind := Spot(liking.sentence, end, end).follows("kind_of_thing"):
        return Spot(liking.sentence, end - len(kind[0]), end)
    if not gap and not liking.opens_a_word:
        return Spot(liking.sentence, liking.tokens[0].start, end)  # Sudachi has 犬好き as one word.
    return noun_before(liking, gap)


def _class_of(thing: str) -> str:
    """暗い場所 is 暗いところ."""
    if not cue("kind_of_thing").fullmatch(thing):
        return meaning("feared_places", thing) or thing
    return thing[:2] + (meaning("same_kind_of_thing", thing[2:]) or thing[2:])


def members_of(things: Iterable[str]) -> dict[str, str]:
    """Each word for one of some things, with the thing: ケーキ for 甘いもの."""
    members: dict[str, str] = {}
    for thing in things:
        food = meaning("same_food", thing) or thing
        listed = (table(name).get(food, "") for name in ("kinds", "same_food", "made_of_food"))
        members |= dict.fromkeys((*" ".join(listed).split(), thing), thing)
    return members


def doer(reading: Reading, spot: Spot) -> Person:
    """Who does, or is, what a spot says."""
    link = spot.precedes("inflection")
    inflected = spot._replace(end=spot.end + (link.end() if link else 0))
    possessor = reading.possessor(spot)
    return (
        possessor
        if possessor and possessor.start < possessor.end
        else reading.described(inflected) or reading.actor(spot)
    )


def uses_of_skill(reading: Reading, skill: str) -> Iterator[Spot]:
    for spot, _ in find(reading.analysis, expand(table("able")[skill])):
        if is_performed(reading, spot):
            yield spot
    for spot, _ in find(reading.analysis, expand(table("adept").get(skill, ""))):
        if is_granted(spot) and not spot.is_near("given_up"):
            yield spot


def enjoyments_of(reading: Reading, things: list[str]) -> Iterator[tuple[Spot, str]]:
    """Where one of some things is eaten, played or petted."""
    members = members_of(things)
    for spot, found in find(reading.analysis, re.compile(any_of(members))):
        if names_one(spot) and (deed := spot.precedes("enjoying")) and not spot.is_near("reluctance"):
            whole = spot._replace(end=spot.end + deed.end())
            if is_performed(reading, whole) and not whole.precedes("whenever"):
                yield whole, members[found[0]]


def is_performed(reading: Reading, spot: Spot) -> bool:
    """Not practised, watched, talked of or left to another."""
    rest = cue("next_subject").split(spot.words[-1:] + written(clause_after(spot)))[0]
    if has_another_subject(reading, spot):
        return False
    return reading.happens_now(spot) and not cue("short_of_doing").search(rest)
