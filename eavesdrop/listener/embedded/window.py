"""The figures that describe the latest messages to the classifier."""

from collections.abc import Sequence

import numpy as np

from convdash.japanese.vectors import Vector
from eavesdrop.listener.embedded.cues import count_families
from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.turns import Turn, differing_facts

SPAN = 8
"""How many messages count. Older trouble has been left behind, or has been met already."""
_SINGLY = 4
_LATELY = 5
_FADING = 0.7


def window_figures(turns: Sequence[Turn]) -> Vector:
    turns = turns[-SPAN:]
    latest_first = turns[::-1]
    acts = np.zeros((SPAN, len(Act)), np.float32)
    acts[: len(turns)] = [turn.acts for turn in latest_first]
    acts[:, Act.PLAIN] = 0
    cues = np.array([count_families(turn.line.cues) for turn in latest_first], np.float32)
    fading = _FADING ** np.arange(SPAN, dtype=np.float32)
    parts = [
        acts[:_SINGLY].ravel(),
        fading @ acts,
        acts.max(axis=0),
        np.sort(acts[:_SINGLY], axis=0)[-2],
        _by_speaker(latest_first[:_LATELY]),
        fading[: len(cues)] @ cues / 2,
        cues[0] / 2,
        _exchanges(turns[-_LATELY:]),
        _request(turns),
        _disagreement(turns),
    ]
    return np.concatenate(parts, dtype=np.float32)


def open_request(turns: Sequence[Turn]) -> Turn:
    """The message most like a request for help. Of two alike, the first, which states the problem."""
    likeliest = max(turn.chance(Act.REQUEST) for turn in turns)
    return next(turn for turn in turns if turn.chance(Act.REQUEST) >= 0.6 * likeliest)


def _by_speaker(turns: Sequence[Turn]) -> Vector:
    """Each act at its strongest in the person second most given to it: it takes two to quarrel."""
    people: dict[str, Vector] = {}
    for turn in turns:
        people[turn.author] = np.maximum(people.get(turn.author, 0), turn.acts)
    ranked: Vector = np.sort([np.zeros(len(Act), np.float32), *people.values()], axis=0)[-2, 1:]
    return ranked


def _exchanges(turns: Sequence[Turn]) -> list[float]:
    """How the latest messages answer those that they reply to."""
    retort = laughed_off = muddle = repaired = 0.0
    for place, turn in enumerate(turns):
        retort, laughed_off, muddle, repaired = (
            _FADING * sum_ for sum_ in (retort, laughed_off, muddle, repaired)
        )
        if (answered := _answered(turn, turns[:place])) is None:
            continue
        retort += answered.chance(Act.HOSTILE) * turn.chance(Act.HOSTILE)
        laughed_off += answered.chance(Act.HOSTILE, Act.TEASING) * ("laughter" in turn.line.cues)
        muddle += answered.chance(Act.CONFUSED) * turn.chance(Act.CONFUSED)
        repaired += answered.chance(Act.HOSTILE, Act.CONFUSED) * turn.chance(Act.REPAIR, Act.SOLVED)
    hostility = [turn.chance(Act.HOSTILE) for turn in turns]
    rise = max(hostility[-2:]) - max(hostility[:-2], default=0)
    return [retort, laughed_off, muddle, repaired, rise]


def _answered(turn: Turn, earlier: Sequence[Turn]) -> Turn | None:
    """The message that it replies to, or the last of a person it names, or the last of anyone else."""
    others = [other for other in reversed(earlier) if other.author != turn.author]
    replied = [other for other in others if other.message.id == turn.message.reply_to]
    named = [other for other in others if len(other.author) > 1 and other.author in turn.line.text]
    return next(iter(replied or named or others), None)


def _request(turns: Sequence[Turn]) -> list[float]:
    """What has become of the likeliest request, each figure in proportion to its being one."""
    request = open_request(turns)
    after = turns[next(place for place, turn in enumerate(turns) if turn is request) + 1 :]
    own = [turn for turn in after if turn.author == request.author]
    others = [turn for turn in after if turn.author != request.author]
    figures = [
        *(len(after) >= count for count in (1, 2, 3)),
        len(others) >= 2,
        turns[-1].author == request.author and bool(others),
        max((turn.chance(Act.ADVICE) for turn in others), default=0),
        sum(turn.chance(Act.UNABLE) for turn in others),
        max((float(turn.line.meaning @ request.line.meaning) for turn in others), default=0),
        max((turn.chance(Act.STUCK, Act.REQUEST) for turn in own), default=0),
        max((turn.chance(Act.SOLVED) for turn in own), default=0),
        _persistence(request, after),
    ]
    return [request.chance(Act.REQUEST) * figure for figure in figures]


def _persistence(request: Turn, after: Sequence[Turn]) -> float:
    """How surely the asker has come back still in need, with no advice given so far."""
    persistence, unhelped, passed_over = 0.0, 1.0, False
    for turn in after:
        if turn.author != request.author:
            unhelped, passed_over = unhelped * (1 - turn.chance(Act.ADVICE)), True
        elif passed_over:
            persistence = max(persistence, turn.chance(Act.STUCK, Act.REQUEST))
    return 2 * persistence * unhelped


def _disagreement(turns: Sequence[Turn]) -> list[float]:
    pairs = differing_facts(turns)
    in_latest = {fact.kind for turn in turns[-2:] for fact in turn.line.facts}
    is_current = any(first.kind in in_latest for _, first, _ in pairs)
    return [bool(pairs), pairs[0][0] if pairs else 0, is_current, *_misheard(turns)]


def _misheard(turns: Sequence[Turn]) -> list[float]:
    """A muddle that nobody has noticed: one states a value, another takes a different one as agreed."""
    stated: dict[str, list[tuple[str, str]]] = {}
    unnoticed = as_agreed = 0.0
    for turn in turns:
        is_open = not turn.line.cues.isdisjoint({"question", "offering", "instead", "correction", "opinion"})
        for fact in turn.line.facts:
            earlier = stated.setdefault(fact.kind, [])
            is_alone = sum(other.kind == fact.kind for other in turn.line.facts) == 1
            if len({value for _, value in earlier}) == 1 and is_alone and not is_open and fact.kind != "day":
                author, value = earlier[0]
                if author != turn.author and value != fact.value:
                    unnoticed, as_agreed = 1, "agreeing" in turn.line.cues
            earlier.append((turn.author, fact.value))
        unnoticed, as_agreed = (figure * (1 - turn.chance(Act.REPAIR)) for figure in (unnoticed, as_agreed))
    return [unnoticed, as_agreed]
