"""Belongings that are broken, lost or given away, and where their owner has them all the same."""

import re
from collections.abc import Iterator

from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue, scan
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_before
from manuscripts.judges.story.statements import Statement, Topic

LOST, REGAINED = "lost", ""


def find_losses(reading: Reading) -> Iterator[Statement]:
    """The subject is the thing, and the ``detail`` whose it was."""
    for name, value in (("parting_with", LOST), ("getting_back", REGAINED)):
        for verb, _ in find(reading.analysis, scan(name)):
            link = verb.follows("thing_parted_with")
            thing = noun_before(verb, len(link[0])) if link and verb.opens_a_word else None
            if not link or not thing or cue("body_or_mind").search(thing.words):
                continue
            if value == REGAINED and not cue("belonging").search(thing.words):
                continue
            owner = reading.possessor(thing) if link[0][0] != "を" else reading.actor(thing)
            if not owner and cue("belonging").search(thing.words):
                owner = _last_named(reading, thing)
            if not owner or owner.name not in reading.cast.people.values() or not owner.name:
                continue
            stem = verb._replace(
                end=max((it.end for it in verb.tokens if it.pos[0] == "動詞"), default=verb.end)
            )
            if verb.is_narrated and reading.happens_now(verb) and is_asserted(reading, stem):
                yield Statement(Topic.LOSS, thing.words, value, verb, owner.name, changes=True)


def _last_named(reading: Reading, thing: Spot) -> Person:
    """Whose a thing with no owner beside it is, as in 愛用の弓が流された."""
    sentences = [thing.sentence, *reading.people.leading_to(thing.sentence, 1)]
    named = (it for one in sentences for it in reversed(reading.people.last_in(one)) if it.end < thing.start)
    return next(named, None) or reading.actor(thing)


def uses_of_lost(reading: Reading, thing: str, owner: str) -> Iterator[Spot]:
    for spot, _ in find(reading.analysis, re.compile(re.escape(thing))):
        if spot.is_near("a_stand_in"):
            return
        use = spot.precedes("handling")
        if not use or not spot.is_narrated or not spot.opens_a_word:
            continue
        whole = spot._replace(end=spot.end + use.end())
        holder = reading.possessor(spot) if not spot.follows("the_same_one") else None
        is_about = spot.follows("the_same_one") and owner in reading.company.present(spot, 2)
        is_theirs = holder.name == owner if holder else is_about or reading.actor(spot).name == owner
        # Of most things one has several, so they must be called the same one.
        is_that_one = cue("belonging").search(thing) or holder or spot.follows("the_same_one")
        if is_theirs and is_that_one and reading.happens_now(whole) and is_asserted(reading, whole):
            yield whole
