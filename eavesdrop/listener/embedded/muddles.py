"""Signs that people hold different days, times, places or amounts."""

from collections.abc import Sequence
from itertools import pairwise

from eavesdrop.listener.embedded.facts import Fact
from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.turns import Turn, differing_facts

_OPEN = frozenset({"question", "offering", "proposing", "instead", "correction", "opinion"})
_PROPOSING = frozenset({"proposing", "opinion"})
_CONFIRMING = ("ね", "ですね", "だね", "っすね", "だよね", "ですよね")


def muddle_figures(turns: Sequence[Turn]) -> list[float]:
    pairs = differing_facts(turns)
    in_latest = {fact.kind for turn in turns[-2:] for fact in turn.line.facts}
    is_current = any(first.kind in in_latest for _, first, _ in pairs)
    return [bool(pairs), pairs[0][0] if pairs else 0, is_current, *_misheard(turns), *_held(turns)]


def _misheard(turns: Sequence[Turn]) -> list[float]:
    """A muddle that nobody has noticed: one states a value, another takes a different one as agreed."""
    stated: dict[str, list[tuple[str, str]]] = {}
    unnoticed = as_agreed = 0.0
    for turn in turns:
        for fact in turn.line.facts:
            earlier = stated.setdefault(fact.kind, [])
            is_alone = sum(other.kind == fact.kind for other in turn.line.facts) == 1
            is_settled = is_alone and fact.kind != "day" and _OPEN.isdisjoint(turn.line.cues)
            if is_settled and len({value for _, value in earlier}) == 1:
                author, value = earlier[0]
                if author != turn.author and value != fact.value:
                    unnoticed, as_agreed = 1, "agreeing" in turn.line.cues
            earlier.append((turn.author, fact.value))
        if unnoticed:
            unmended = 1 - turn.chance(Act.REPAIR)
            unnoticed, as_agreed = unnoticed * unmended, as_agreed * unmended
    return [unnoticed, as_agreed]


def _held(turns: Sequence[Turn]) -> list[float]:
    """How firmly two people each keep to their own value, and whether one read the other's back wrong."""
    kinds: dict[str, list[tuple[Turn, Fact]]] = {}
    for turn in turns:
        for fact in turn.line.facts if _PROPOSING.isdisjoint(turn.line.cues) else ():
            kinds.setdefault(fact.kind, []).append((turn, fact))
    held = rallies = 0
    is_misquoted = False
    for kind, mentions in kinds.items():
        stances = [(turn.author, fact.value) for turn, fact in mentions]
        people, values = map(set, zip(*stances, strict=True))
        is_misquoted |= any(
            _clash(stances[0], stance) and turn.line.text.partition(fact.words)[2].startswith(_CONFIRMING)
            for stance, (turn, fact) in zip(stances, mentions, strict=True)
        )
        if len(values) == 2 and len(people) > 1:
            rallies = max(rallies, sum(_clash(*pair) for pair in pairwise(stances)) - 1)
            if kind != "day" and len(set(stances)) == len(people):
                held = max(held, min(len(stances) - 1, 3))
    return [min(rallies, 2), held / 2, held >= 2, is_misquoted, is_misquoted * held / 2]


def _clash(one: tuple[str, str], other: tuple[str, str]) -> bool:
    return one[0] != other[0] and one[1] != other[1]
