"""Who died, what fell, and who came where."""

import re

from manuscripts.judges.story.lexicon import cue, meaning, table, words
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot, noun_before

UNKNOWN = "?"


def ending(verb: Spot, name: str) -> re.Match[str] | None:
    """As ``precedes``, but with the stem in view: 死んで is a verb, and 火事で is not."""
    return cue(name).match(verb.words + verb.after, len(verb.words))


def party_to(reading: Reading, kind: str, verb: Spot) -> str | None:
    """Empty for a disaster, and None where there is no telling."""
    if kind in table("disasters"):
        return ""
    link = ending(verb, "was_done")
    head = verb.end + len(link[0]) if link and link[0][-1] in "ただ" else -1
    if kind == "ruin":
        places = reading.places.between(verb.start - REACH, verb.end + REACH)
        names = (
            name for it, name in places if it.start == head or _leads(reading, it.end, verb, "befalls_it")
        )
        return next(names, None) or None
    people = reading.people_around(verb)
    link_name = "bereaves" if cue("bereaved").match(verb.words) else "befalls_them"
    near = [it for it in people if _leads(reading, it.end, verb, link_name)]
    if not any(it.particle in "がを" for it in near) and link_name != "bereaves":
        near += [it for it in people if it.start == head]
    if near:
        return _name(reading, near[-1], verb)
    return None if kind == "death" or verb.follows("has_a_subject") else _unspoken(reading, verb)


def _leads(reading: Reading, end: int, verb: Spot, link: str) -> bool:
    return verb.sentence.start <= end <= verb.start and bool(
        cue(link).fullmatch(reading.text, end, verb.start)
    )


def _name(reading: Reading, person: Person, verb: Spot) -> str | None:
    """A 母 whom the bible lacks is known by whose she is."""
    role = meaning("roles", reading.text[person.start : person.end])
    teller = reading.people.viewpoint if verb.is_narrated else reading.speakers.of(verb.sentence).name
    is_own = role in words("only_one") and teller and reading.text[person.start - 1] != "の"
    if person.name and person.name != role:
        return person.name
    return f"{teller}の{role}" if is_own else None


def _unspoken(reading: Reading, verb: Spot) -> str | None:
    """ここへ来て三年になる is of the one who sees the scene, unless another is being described."""
    before = [it for it in reading.people.leading_to(verb.sentence, 1) if reading.people.last_in(it)]
    goes_on = any(it.paragraph == verb.sentence.paragraph for it in before)
    if goes_on or not verb.is_narrated or "は" in verb.before or verb.precedes("then_its_subject"):
        return reading.actor(verb._replace(end=verb.start)).name or None
    return reading.people.viewpoint or None


def goal_of(reading: Reading, kind: str, verb: Spot) -> str:
    """東京に来て十年 and この署に来て二年 may both be so. Empty for wherever the story is."""
    link = verb.follows("went_where") if kind in words("moves") else None
    noun = noun_before(verb, len(verb.before) - link.start()) if link else None
    if not noun or noun.words in words("right_here") or cue("taken_in").match(verb.words):
        return UNKNOWN if kind == "calling" else ""
    return reading.cast.places.get(noun.words) or noun.words
