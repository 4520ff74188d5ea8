"""What has become of a request for help."""

import math
from collections.abc import Sequence

from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.turns import Turn

_FAINT = 0.02
"""Most talk holds nothing more like a request than this, and is spared the work."""
_FIGURES = 22


def open_request(turns: Sequence[Turn]) -> Turn:
    """The message most like a request for help. Of two alike, the first, which states the problem."""
    chances = [turn.chance(Act.REQUEST) for turn in turns]
    least = 0.6 * max(chances)
    return next(turn for turn, chance in zip(turns, chances, strict=True) if chance >= least)


def plea_figures(turns: Sequence[Turn]) -> list[float]:
    """Of the likeliest request, each figure in proportion to its being one."""
    request = open_request(turns)
    if (need := request.chance(Act.REQUEST, Act.STUCK)) < _FAINT:
        return [0] * _FIGURES
    place = next(place for place, turn in enumerate(turns) if turn is request)
    before = [turn for turn in turns[:place] if turn.author != request.author]
    after = turns[place + 1 :]
    return [
        *(request.chance(Act.REQUEST) * figure for figure in _outcome(request, after)),
        *(math.sqrt(need) * figure for figure in _uptake(request, before, after)),
    ]


def _outcome(request: Turn, after: Sequence[Turn]) -> list[float]:
    own, others = _sides(request, after)
    return [
        *(len(after) >= count for count in (1, 2, 3)),
        len(others) >= 2,
        bool(others) and after[-1].author == request.author,
        max((turn.chance(Act.ADVICE) for turn in others), default=0),
        sum(turn.chance(Act.UNABLE) for turn in others),
        max((turn.chance(Act.STUCK, Act.REQUEST) for turn in own), default=0),
        max((turn.chance(Act.SOLVED) for turn in own), default=0),
        _persistence(request, after),
    ]


def _uptake(request: Turn, before: Sequence[Turn], after: Sequence[Turn]) -> list[float]:
    """Whether the others took it up, or went on with what they had been saying."""
    own, others = _sides(request, after)
    advice = [turn.chance(Act.ADVICE) for turn in others]
    is_echoed = any(turn.line.words & request.line.words for turn in others)
    ignored = (not is_echoed) * math.prod(1 - chance for chance in advice)
    relevance = _likeness(others, [request])
    return [
        "asking" in request.line.cues,
        is_echoed,
        ignored * min(len(others), 3) / 2,
        ignored * bool(own),
        relevance,
        _likeness(others, before) - relevance,
        _likeness(before, [request]),
        _likeness(own, [request]) - _likeness(own, others),
        len({turn.author for turn in others}) > 1,
        bool(others) and "question" in others[0].line.cues,
        sum(advice),
        sum(advice[:1]),
    ]


def _sides(request: Turn, after: Sequence[Turn]) -> tuple[list[Turn], list[Turn]]:
    own = [turn for turn in after if turn.author == request.author]
    return own, [turn for turn in after if turn.author != request.author]


def _likeness(some: Sequence[Turn], others: Sequence[Turn]) -> float:
    return max(
        (float(one.line.meaning.dot(other.line.meaning)) for one in some for other in others), default=0
    )


def _persistence(request: Turn, after: Sequence[Turn]) -> float:
    """How surely the asker has come back still in need, with no advice given so far."""
    persistence, unhelped, passed_over = 0.0, 1.0, False
    for turn in after:
        if turn.author != request.author:
            unhelped, passed_over = unhelped * (1 - turn.chance(Act.ADVICE)), True
        elif passed_over:
            persistence = max(persistence, turn.chance(Act.STUCK, Act.REQUEST))
    return 2 * persistence * unhelped
