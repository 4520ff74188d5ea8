"""How messages answer one another."""

import math
from collections.abc import Sequence
from itertools import pairwise

from eavesdrop.listener.embedded.network import Act
from eavesdrop.listener.embedded.turns import Turn

FADING = 0.7
"""What a message counts for, against the one after it."""
_LATELY = 5


def exchange_figures(turns: Sequence[Turn]) -> list[float]:
    replies = [
        (FADING ** (len(turns) - 1 - place), answered, turns[place])
        for place in range(len(turns))[-_LATELY:]
        if (answered := _answered(turns[place], turns[:place]))
    ]
    return [*_tone(replies), *_questions(replies), *_course(turns)]


def _answered(turn: Turn, earlier: Sequence[Turn]) -> Turn | None:
    """The message that it replies to, or the last of a person it names, or the last of anyone else."""
    named = latest = None
    for other in earlier:
        if other.author != turn.author:
            if other.message.id == turn.message.reply_to:
                return other
            latest = other
            if len(other.author) > 1 and other.author in turn.line.text:
                named = other
    return named or latest


def _tone(replies: Sequence[tuple[float, Turn, Turn]]) -> list[float]:
    retort = laughed_off = muddle = repaired = 0.0
    for weight, answered, turn in replies:
        sharp, puzzled = weight * answered.chance(Act.HOSTILE), weight * answered.chance(Act.CONFUSED)
        retort += sharp * turn.chance(Act.HOSTILE)
        muddle += puzzled * turn.chance(Act.CONFUSED)
        repaired += (sharp + puzzled) * turn.chance(Act.REPAIR, Act.SOLVED)
        if "laughter" in turn.line.cues:
            laughed_off += sharp + weight * answered.chance(Act.TEASING)
    return [retort, laughed_off, muddle, repaired]


def _questions(replies: Sequence[tuple[float, Turn, Turn]]) -> list[float]:
    """People at cross purposes hand each other's words back, and meet a question with a question."""
    echoes = [(weight, turn) for weight, answered, turn in replies if turn.line.queried & answered.line.words]
    asked = [reply for reply in replies if "question" in reply[2].line.cues]
    return [
        sum(weight for weight, _ in echoes),
        len({turn.author for _, turn in echoes}) > 1,
        sum(weight for weight, _, turn in replies if turn.line.queried),
        sum(weight for weight, answered, _ in asked if "question" in answered.line.cues),
        len({turn.author for _, _, turn in asked}) / 2,
    ]


def _course(turns: Sequence[Turn]) -> list[float]:
    """Where the talk is heading: hotter, down to two people, suddenly formal, wordier or mended."""
    hostility = [turn.chance(Act.HOSTILE) for turn in turns[-_LATELY:]]
    speakers = [turn.author for turn in turns[-4:]]
    lengths = [math.log1p(len(turn.line.text)) for turn in turns[-3:]]
    mended = 0.0
    for turn in turns:
        mended = max(mended * (1 - turn.chance(Act.HOSTILE, Act.CONFUSED)), turn.chance(Act.REPAIR))
    return [
        max(hostility[-2:]) - max(hostility[:-2], default=0),
        len(set(speakers)) == 2 and all(one != other for one, other in pairwise(speakers)),
        any(_turns_formal(turns[place], turns[:place]) for place in range(len(turns))[-3:]),
        sum(lengths) / len(lengths) - 2.5,
        mended,
    ]


def _turns_formal(turn: Turn, earlier: Sequence[Turn]) -> bool:
    if "polite" not in turn.line.cues:
        return False
    return {"polite" in other.line.cues for other in earlier if other.author == turn.author} == {False}
