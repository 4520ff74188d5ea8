"""What happens to whom in an episode, so that a later one can be held to its order and its day."""

from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_before
from manuscripts.judges.story.stance import modifies_a_noun
from manuscripts.judges.story.statements import Statement, Topic

_ROLES = ("が", "は", "を", "に", "へ", "の", "も")
_MOST_PARTIES = 2


class Happening(NamedTuple):
    kind: str
    """A heading of the lexicon's ``happenings``."""
    parties: tuple[str, ...]
    """The people and things that it befalls."""
    spot: Spot


def find_happenings(reading: Reading) -> Iterator[Statement]:
    """The value is its place in the order of the episode."""
    seen = set()
    for kind, signs in table("happenings").items():
        for verb, _ in find(reading.analysis, expand(signs)):
            if not verb.is_narrated or not _is_told(verb) or not reading.happens_now(verb):
                continue
            if verb.follows("has_its_own_time"):
                continue
            is_early = cue("told_early").search(verb.words[-1] + verb.after)
            place = verb.sentence.end if is_early and is_early.start() < 4 else verb.start
            for party in _parties(reading, verb):
                if (party, kind) not in seen:
                    seen.add((party, kind))
                    yield Statement(Topic.HAPPENING, party, str(place), verb, kind)


def _is_told(verb: Spot) -> bool:
    """倒れた棚 names a thing, and does not say when it fell."""
    tokens = [*verb.tokens[-1:], *verb.following]
    is_timed = cue("in_sequence").search(verb.after[:8]) or cue("came_after").search(verb.after[:8])
    return verb.opens_a_word and bool(is_timed or not modifies_a_noun(tokens, 0))


def happening_in(reading: Reading, clause: Spot, *, last: bool) -> Happening | None:
    """The first or the last in a stretch of a sentence."""
    told = [
        (found.start(), found.end(), kind)
        for kind, signs in table("happenings").items()
        for found in expand(signs).finditer(reading.text, clause.start, clause.end)
    ]
    if not told:
        return None
    start, end, kind = max(told) if last else min(told)
    verb = Spot(clause.sentence, start, end)
    return Happening(kind, _parties(reading, verb), verb)


def _parties(reading: Reading, verb: Spot) -> tuple[str, ...]:
    """The nouns of its own clause, the nearest first, or else the subject of the clause before."""
    pauses = [it.end() for it in cue("clause_break").finditer(verb.before.rstrip("、"))]
    opens = verb.start - len(verb.before) + max(pauses, default=0)
    named = {it.end: it.name for it in reading.people_around(verb) if it.name}
    parties = [it for it in ("火", "電") if it in verb.words]
    for token in reversed(verb.preceding):
        is_subject = token.surface in ("が", "は")
        if len(parties) == _MOST_PARTIES or (token.start < opens and parties):
            break
        if token.start < opens and not is_subject:
            continue
        if token.pos[0] == "助詞" and token.surface in _ROLES and (token.surface != "の" or parties):
            noun = noun_before(Spot(verb.sentence, token.start, token.start))
            if token.start in named:
                parties.append(named[token.start])
            elif noun and not cue("no_thing").fullmatch(noun.words):
                parties.append(reading.cast.places.get(noun.words) or noun.words)
            if is_subject and parties:
                break
    if not parties and (actor := reading.actor(verb)).name and actor.sure:
        parties.append(actor.name)
    return tuple(parties)
