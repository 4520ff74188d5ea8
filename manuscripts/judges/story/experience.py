"""What people are seen to do, and what they are said never to have done."""

from collections.abc import Iterator

from manuscripts.judges.story.abilities import NO, YES, is_performed
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_before
from manuscripts.judges.story.stance import is_supposed
from manuscripts.judges.story.statements import Statement, Topic

HABIT = "habit"


def find_experiences(reading: Reading) -> Iterator[Statement]:
    """The ``detail`` is the kind of deed and its object: ``ride 船``."""
    for kind, verbs in table("experiences").items():
        for verb, _ in find(reading.analysis, expand(verbs)):
            link = verb.follows("object_of_experience")
            thing = noun_before(verb, len(link[0])) if link and verb.opens_a_word else None
            if not thing or cue("no_thing").fullmatch(thing.words) or reading.is_recalled(verb):
                continue
            value = _value(reading, thing, verb)
            if value and (person := reading.actor(thing._replace(end=thing.start))).name:
                what = next((it.name for it in reading.people_around(thing) if it.start == thing.start), "")
                spot, detail = verb.reaching(thing.start, thing.end), f"{kind} {what or thing.words}"
                # In narration, an omitted subject is whoever the last sentence was about.
                sure = person.sure or verb.is_narrated
                if what != person.name:
                    yield Statement(Topic.EXPERIENCE, person.name, value, spot, detail, sure)


def _value(reading: Reading, thing: Spot, verb: Spot) -> str | None:
    if never := verb.precedes("never_done"):
        rest = verb._replace(end=verb.end + never.end())
        is_narrowed = thing.follows("one_of_its_kind") or verb.is_near("only_in_that_way")
        return NO if rest.precedes("plainly_so") and not is_narrowed and not is_supposed(verb) else None
    if verb.is_narrated and is_performed(reading, verb) and is_asserted(reading, verb):
        return HABIT if verb.follows("habitually") else YES
    return None
