"""Where what a phase says that someone cannot do is done, in its own words or in others."""

from collections.abc import Iterator

from manuscripts.judges.story.abilities import is_performed
from manuscripts.judges.story.acts import has_a_line
from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.phrases import find_deed
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import clause_after


def exercises_of(reading: Reading, ability: str) -> Iterator[Spot]:
    bare = cue("limit_ending").sub("", ability)
    skills = [skill for skill, names in table("limits").items() if expand(names).fullmatch(bare)]
    spots = [it for it in find_deed(reading, ability) if _is_a_deed(it)]
    for skill in skills:
        signs = f"{table('able').get(skill, '')} {table('doing').get(skill, '')}"
        spots += (spot for spot, _ in find(reading.analysis, expand(signs)) if _is_meant(reading, spot))
    ways_round = expand(" ".join(table("making_do").get(skill, "") for skill in skills))
    return (it for it in spots if is_performed(reading, it) and not ways_round.search(it.around))


def _is_a_deed(named: Spot) -> bool:
    has_a_verb = any(token.pos[0] == "動詞" for token in clause_after(named))
    return named.tokens[-1].pos[0] == "動詞" or (has_a_verb and bool(named.precedes("is_used")))


def _is_meant(reading: Reading, spot: Spot) -> bool:
    """Someone who has lost their voice still "says" things, but is given no line."""
    return not cue("aloud").fullmatch(spot.words) or has_a_line(reading, spot)
