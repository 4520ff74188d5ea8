"""Setting the talk now against the talk that the listener last spoke into."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from convdash.japanese.vectors import Vector, rarity, sentence_vector
from eavesdrop.listener.decisions import State
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.nouns import things_in
from eavesdrop.listener.embedded.turns import Turn, differing_facts

_TELLING = 3.0
"""The rarity of a word that one chat in twenty uses."""
_ALIKE = 0.6
_REPEATED = 80
_SHORTEST_REPEAT = 6
_TROUBLED = (Act.HOSTILE, Act.CONFUSED, Act.REQUEST, Act.UNABLE, Act.STUCK)


def is_same_conversation(then: Sequence[Turn], now: Sequence[Turn]) -> bool:
    """By subject first. Where the subject goes unsaid, as in most quarrels, by who is talking."""
    if _share_repeated(then, now) >= 0.3 or _share_subject(then, now):
        return True
    before, after = ({turn.author for turn in turns} for turns in (then, now))
    return 2 * len(before & after) >= len(after) and not _brings_subject(then, now)


def has_changed(before: Sequence[Turn], now: Sequence[Turn], *, was: State, is_: State) -> bool:
    """``before`` is all that is known of the earlier talk, and ``now`` holds only what came after it."""
    if _share_repeated(before, now) >= 0.5:
        return False
    if is_ is not was:
        return True
    if is_ is State.MISUNDERSTANDING and (pairs := differing_facts(now)):
        known = {(fact.kind, fact.value) for turn in before for fact in turn.line.facts}
        return all((fact.kind, fact.value) not in known for fact in pairs[0][1:])
    return _brings_subject(before, now) and not _share_subject(before, now)


def _share_repeated(then: Sequence[Turn], now: Sequence[Turn]) -> float:
    texts = [turn.line.text for turn in now if len(turn.line.text) >= _SHORTEST_REPEAT]
    earlier = [turn.line.text for turn in then]
    repeats = sum(
        bool(process.extractOne(text, earlier, scorer=fuzz.ratio, score_cutoff=_REPEATED)) for text in texts
    )
    return repeats / max(len(texts), 1)


def _share_subject(then: Sequence[Turn], now: Sequence[Turn]) -> bool:
    likeness = float(_topic(tuple(turn.line for turn in then)) @ _topic(tuple(turn.line for turn in now)))
    shared = _telling_words(then) & _telling_words(now)
    return likeness + 0.2 * len(shared) >= _ALIKE


@lru_cache(maxsize=128)
def _topic(lines: tuple[Line, ...]) -> Vector:
    """Remembered, since each saved stretch is compared with every message for an hour."""
    return sentence_vector(word for line in lines for word in things_in(line))


def _brings_subject(then: Sequence[Turn], now: Sequence[Turn]) -> bool:
    """Someone calmly raised new things, or asked about them. New words thrown in anger are no new subject."""
    raising = [turn for turn in now if turn.chance(*_TROUBLED) < 0.5 or turn.chance(Act.REQUEST) > 0.5]
    return len(_telling_words(raising) - _telling_words(then)) >= (1 if len(raising) > 2 else 2)


def _telling_words(turns: Sequence[Turn]) -> set[str]:
    nouns = {word.lemma for turn in turns for word in things_in(turn.line)}
    return {noun for noun in nouns if not 0 < rarity(noun) < _TELLING}
