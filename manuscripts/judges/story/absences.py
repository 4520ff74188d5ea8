"""What a place is said to lack."""

from collections.abc import Iterator

from manuscripts.judges.story.lexicon import cue, scan, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.things import is_a_name

ALL_AROUND = "around"
"""The ``detail`` where the place is one that the story goes on in, and so need not be named again."""
_CARRIED = 2


def find_absences(reading: Reading) -> Iterator[Statement]:
    """この島に信号はない, with the 島 as its value."""
    for spot, _ in find(reading.analysis, scan("there_is_no")):
        if reading.is_recalled(spot) or spot.precedes("not_meant") or spot.is_near("for_now"):
            continue
        things = list(_listed_before(spot))
        if not things or things[-1].follows("one_of_its_kind") or not is_granted(spot):
            continue
        if not (place := _place_of(reading, things[-1], spot)):
            yield from _lacking_everywhere(things, spot)
            continue
        if cue("none_at_all").fullmatch(things[0].words) and (topic := spot.follows("counted_topic")):
            opens = spot.start - len(spot.before)
            things = [Spot(spot.sentence, *(opens + at for at in topic.span("thing")))]
        name = reading.cast.places.get(place.words) or place.words
        kind = cue("kind_of_place").search(name) or cue("kind_of_place").search(place.words)
        is_wide = bool(kind and kind[0] in words("surroundings")) or place.words in words("hereabouts")
        is_known = name in reading.cast.places or is_a_name(reading, place)
        # 店には米がなかった may be over by tomorrow.
        is_lasting = "かった" not in spot.words or spot.is_near("not_a_single")
        if not (is_wide or kind or is_lasting):
            continue
        reach = ALL_AROUND if is_wide or (is_known and is_lasting) else ""
        for thing in things:
            if _is_a_thing(thing) and (is_wide or not cue("person").match(thing.words)):
                value = kind[0] if kind and not is_known else name
                yield Statement(
                    Topic.ABSENCE, thing.words, value, spot.reaching(thing.start, thing.end), reach
                )


def _lacking_everywhere(things: list[Spot], lack: Spot) -> Iterator[Statement]:
    is_bare = cue("out_here").fullmatch(things[-1].before) and "かった" not in lack.words
    for thing in things if is_bare and lack.is_narrated else ():
        if cue("ambient").fullmatch(thing.words):
            whole = lack.reaching(thing.start, thing.end)
            yield Statement(Topic.ABSENCE, thing.words, ALL_AROUND, whole, ALL_AROUND)


def _is_a_thing(noun: Spot) -> bool:
    is_concrete = noun.tokens[-1].pos[2] not in ("形状詞可能", "副詞可能", "サ変形状詞可能")
    return is_concrete and not any(cue(it).fullmatch(noun.words) for it in ("no_thing", "intangible"))


def _listed_before(spot: Spot) -> Iterator[Spot]:
    """All of 犬も猫も、鼠一匹, the last first."""
    counted = spot.follows("not_a_one")
    thing = noun_before(spot, len(counted[0]) if counted else 0) or noun_before(spot)
    while thing:
        yield thing
        link = thing.follows("nor")
        thing = noun_before(thing, len(link[0])) if link else None


def _place_of(reading: Reading, thing: Spot, lack: Spot) -> Spot | None:
    """Named before it, after it as in 信号もない島だ, or in a sentence just before."""
    if place := _last_place(reading, thing):
        return place
    if (link := lack.precedes("lacking_place")) and (place := noun_after(lack, link.end())):
        return place if place.words in words("surroundings") and place.precedes("copula") else None
    is_bare = not thing.before.strip("「") and lack.words[0] in "はも" and "かった" not in lack.words
    for sentence in reading.people.leading_to(thing.sentence, _CARRIED) if is_bare else ():
        if sentence.paragraph == thing.sentence.paragraph:
            end = Spot(sentence, sentence.end, sentence.end)
            if place := _last_place(reading, end, link="place_as_topic"):
                return place
    return None


def _last_place(reading: Reading, spot: Spot, link: str = "in_the_place") -> Spot | None:
    for found in reversed(list(cue(link).finditer(spot.before))):
        gap = len(spot.before) - found.start()
        if spot.before[: found.start()].endswith("ここ"):
            return spot._replace(start=spot.start - gap - 2, end=spot.start - gap)
        place = noun_before(spot, gap)
        if not place or any(it.start <= place.start < it.end for it in reading.people_around(place)):
            continue
        is_a_kind = cue("kind_of_place").search(place.words) or place.words in words("hereabouts")
        is_whole = not place.follows("another") and not (
            place.follows("part_of_another") and place.words in words("surroundings")
        )
        if is_a_name(reading, place) or (is_a_kind and is_whole) or cue("a_room").search(place.words):
            return place
    return None
