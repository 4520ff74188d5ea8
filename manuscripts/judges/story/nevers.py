"""What is said never to happen, whatever the verb: この湖は冬でも凍らない, 兄は決して嘘をつかない."""

from collections.abc import Iterator
from itertools import takewhile

from convdash.japanese.tokens import Token
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue, meaning, scan, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, names_one, noun_before
from manuscripts.judges.story.stance import is_supposed
from manuscripts.judges.story.statements import Statement, Topic

ANYONE = "*"


def find_nevers(reading: Reading) -> Iterator[Statement]:
    """The subject is whose rule it is, the value its noun and the ``detail`` its verb."""
    for denial, _ in find(reading.analysis, scan("does_not")):
        verb = _verb_of(denial)
        if not verb or verb.lemma in words("no_habit") or reading.is_recalled(denial) or is_supposed(denial):
            continue
        spot = Spot(denial.sentence, verb.start, denial.end)
        is_unable = spot.is_narrated and _is_potential(verb, spot)
        if not (is_unable or spot.follows("without_exception")) or spot.follows("for_now"):
            continue
        link = spot.follows("noun_of_a_verb")
        noun = noun_before(spot, len(link[0])) if link else None
        if not noun or not _is_specific(reading, noun):
            continue
        actor = reading.actor(noun._replace(end=noun.start))
        if spot.follows("no_one_at_all"):
            whose = ANYONE
        elif link and link[0][0] in "はが" and actor.start == actor.end and not is_unable:
            whose = "" if noun.follows("one_of_its_kind") and not noun.before.endswith("この") else ANYONE
        else:
            whose = actor.name if actor.sure or spot.is_narrated else ""
        if whose:
            yield Statement(Topic.NEVER, whose, noun.words, spot.reaching(noun.start, noun.end), verb.lemma)


def _verb_of(denial: Spot) -> Token | None:
    tokens = [it for it in (*denial.preceding, *denial.tokens[:1]) if it.start < denial.start]
    endings = list(takewhile(lambda it: it.pos[0] == "助動詞", reversed(tokens)))
    return next((it for it in tokens[: len(tokens) - len(endings)][-1:] if it.pos[0] == "動詞"), None)


def _is_potential(verb: Token, spot: Spot) -> bool:
    """Sudachi gives 読める the lemma 読む."""
    is_derived = verb.pos[4].startswith("下一段") and verb.base == f"{verb.lemma[:-1]}{verb.base[-2:]}"
    return "られ" in spot.words or (is_derived and verb.base != verb.lemma)


def _is_specific(reading: Reading, noun: Spot) -> bool:
    is_a_person = any(it.start <= noun.start < it.end for it in reading.people_around(noun))
    is_vague = any(cue(it).fullmatch(noun.words) for it in ("no_thing", "body_or_mind"))
    return not is_a_person and not is_vague and noun.tokens[-1].pos[2] != "副詞可能"


def doings_of(reading: Reading, whose: str, noun: str, verb: str) -> Iterator[Spot]:
    """Where it happens, and the story shows no surprise."""
    for sentence, token in reading.occurrences(meaning("synonyms", verb) or verb):
        spot = Spot(sentence, token.start, token.end)
        link = spot.follows("noun_of_a_verb")
        thing = noun_before(spot, len(link[0])) if link else None
        if (
            not thing
            or not thing.words.endswith(noun)
            or not names_one(thing._replace(start=thing.end - len(noun)))
        ):
            continue
        if not spot.is_narrated or spot.is_near("against_all_odds") or spot.is_near("at_last"):
            continue
        is_theirs = whose == ANYONE or reading.actor(thing._replace(end=thing.start)).name == whose
        if (
            is_theirs
            and not thing.follows("another")
            and reading.happens_now(spot)
            and is_asserted(reading, spot)
        ):
            yield spot.reaching(thing.start, thing.end)
