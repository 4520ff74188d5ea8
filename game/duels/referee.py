"""Putting a duel's line before the judges."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.duels.dead_ends import Trouble, find_trouble
from game.judges.panel import Panel, Ruling, standby_verdict
from game.judges.verdict import Exchange, Language


@dataclass(frozen=True, slots=True)
class Call:
    ruling: Ruling
    trouble: Trouble | None = None


def readings(said: Sequence[str], reply: str, *, lifeline: str, language: Language) -> list[Exchange]:
    """What a reply may be answering: the last thing ``said``, or the lifeline thrown in after it."""
    return [Exchange(line, reply, tuple(said[:-1]), language) for line in (said[-1], lifeline) if line]


async def call_line(panel: Panel, exchanges: Sequence[Exchange], *, speed: float) -> Call:
    """The embedded judge picks the kindest reading, so that an LLM is asked only once."""
    verdicts = {exchange: standby_verdict(exchange) for exchange in exchanges}
    kindest = max(verdicts, key=lambda exchange: verdicts[exchange].aspects.quality)
    ruling = await panel.rule(kindest, speed=speed, standby=verdicts[kindest])
    return Call(ruling, find_trouble(kindest, ruling.verdict))
