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
    """杖なしで歩く is walking with no stick in sight, and 単独飛行 flying that is said to be alone."""
    if proviso := cue("only_with").fullmatch(ability):
        return (it for it in _exercises(reading, proviso["deed"]) if proviso["aid"] not in it.around)
    if proviso := cue("only_in_company").fullmatch(ability):
        return (it for it in _exercises(reading, proviso["deed"]) if it.follows("by_oneself"))
    return _exercises(reading, ability)


def _exercises(reading: Reading, ability: str) -> Iterator[Spot]:
    bare = cue("limit_ending").sub("", ability)
    skills = [skill for skill, names in table("limits").items() if expand(names).fullmatch(bare)]
    named = [] if cue("use_of_a_limb").fullmatch(bare) else find_deed(reading, ability)
    spots = [*filter(_is_a_deed, named), *_reworded(reading, bare)]
    for skill in skills:
        signs = f"{table('able').get(skill, '')} {table('doing').get(skill, '')}"
        spots += (spot for spot, _ in find(reading.analysis, expand(signs)) if _is_meant(reading, spot))
    ways_round = expand(" ".join(table("making_do").get(skill, "") for skill in skills))
    return (it for it in spots if is_performed(reading, it) and not ways_round.search(it.around))


def _reworded(reading: Reading, ability: str) -> Iterator[Spot]:
    """舟を漕ぐ as 兄の漕ぐ舟で, and 石に火を入れる with another clause between 石に and 火を."""
    if vehicle := cue("working_of").fullmatch(ability):
        yield from (it for it, _ in find(reading.analysis, expand(vehicle["thing"] + "{is_worked}")))
    elif parts := cue("object_and_verb").fullmatch(ability):
        thing, stem, whither = parts.group("thing", "stem", "whither")
        pattern = f"{thing}を{stem}" if whither else f"{stem}{{before_its_object}}{thing}(?=で)"
        for spot, _ in find(reading.analysis, expand(pattern)):
            if f"{whither}に" in spot.before if whither else spot.follows("done_by"):
                yield spot._replace(end=spot.tokens[-1].end)


def _is_a_deed(named: Spot) -> bool:
    has_a_verb = any(token.pos[0] == "動詞" for token in clause_after(named))
    return named.tokens[-1].pos[0] == "動詞" or (has_a_verb and bool(named.precedes("is_used")))


def _is_meant(reading: Reading, spot: Spot) -> bool:
    """Someone who has lost their voice still "says" things, but is given no line."""
    return not cue("aloud").fullmatch(spot.words) or has_a_line(reading, spot)
