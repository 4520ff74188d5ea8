"""Messages as the classifier has heard them, and where one stretch of talk stops and the next starts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from itertools import combinations, pairwise
from statistics import median

from convdash.japanese.vectors import Vector
from eavesdrop.listener.embedded.cues import SHARP
from eavesdrop.listener.embedded.facts import Fact
from eavesdrop.listener.embedded.lines import Line, parse_line
from eavesdrop.listener.embedded.network import Act, shipped_models
from eavesdrop.listener.talk import Message

SHORTEST_BREAK = timedelta(minutes=10)
SURE_BREAK = timedelta(hours=6)
_PACES_IN_A_BREAK = 10
_HEATED = 0.4
_LINES_REMEMBERED = 2048


@dataclass(slots=True, eq=False)
class Turn:
    message: Message
    line: Line
    acts: Vector
    """The chance of each ``Act``."""
    _chances: list[float] = field(init=False, repr=False)
    """The same as plain floats, which a decision reads a hundred times and numpy hands out slowly."""

    def __post_init__(self) -> None:
        self._chances = self.acts.tolist()

    @property
    def author(self) -> str:
        return self.message.author

    def chance(self, act: Act, *others: Act) -> float:
        chance = self._chances[act]
        for other in others:
            chance += self._chances[other]
        return chance

    @property
    def is_heated(self) -> bool:
        return self.chance(Act.HOSTILE, Act.TEASING) > _HEATED or bool(self.line.cues & SHARP)


def hear(messages: Sequence[Message]) -> list[Turn]:
    return [Turn(message, *hear_text(message.text)) for message in messages]


@lru_cache(maxsize=_LINES_REMEMBERED)
def hear_text(text: str) -> tuple[Line, Vector]:
    """Remembered, since each message is in twenty windows."""
    line = parse_line(text)
    return line, shipped_models().acts(line)


def since_break(messages: Sequence[Message]) -> Sequence[Message]:
    """A silence is a break if it is long for this group: in a slow one, ten minutes is a prompt reply."""
    gaps = [later.at - earlier.at for earlier, later in pairwise(messages)]
    for place in reversed(range(len(gaps))):
        if gaps[place] >= SHORTEST_BREAK:
            pace = median(gap.total_seconds() for gap in gaps[:place] or gaps)
            if gaps[place] >= min(SURE_BREAK, timedelta(seconds=pace * _PACES_IN_A_BREAK)):
                return messages[place + 1 :]
    return messages


def differing_facts(turns: Sequence[Turn]) -> list[tuple[float, Fact, Fact]]:
    """Two values for one thing, the likeliest to be the muddle first, with that likelihood."""
    named = [(turn, fact) for turn in turns for fact in turn.line.facts[:6]]
    found: dict[tuple[str, frozenset[str]], tuple[float, Fact, Fact]] = {}
    for (first_turn, first), (second_turn, second) in combinations(named, 2):
        if first.kind != second.kind or first.value == second.value:
            continue
        if first_turn.author == second_turn.author and not _sets_against(second_turn, first_turn):
            continue
        doubt = (first_turn.chance(Act.CONFUSED) + 2 * second_turn.chance(Act.CONFUSED)) / 3
        key = (first.kind, frozenset({first.value, second.value}))
        best, first, second = found.get(key, (0.0, first, second))
        found[key] = (max(best, doubt), first, second)
    return sorted(found.values(), key=lambda pair: -pair[0])


def _sets_against(turn: Turn, other: Turn) -> bool:
    return turn is other and not turn.line.cues.isdisjoint({"instead", "lost"})
