"""Lines that leave nothing to answer, and what they do to both players' points."""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path

import yaml

from game.judges.panel import standby_verdict
from game.judges.verdict import Engine, Exchange, Flaw, Verdict

DEAD_QUALITY = 35
"""What an LLM, which names no flaws, is told to give a bare acknowledgement."""
WEAK_QUALITY = 45
RESCUE_POINTS = 60

_UNANSWERABLE = frozenset(
    {Flaw.EMPTY, Flaw.NOT_JAPANESE, Flaw.GIBBERISH, Flaw.RUDE, Flaw.ORDERS, Flaw.STUFFING, Flaw.CURT}
)
_QUESTION = re.compile(r"[^。！!？?]{12,}[？?]")


class Trouble(StrEnum):
    """Why a line's receiver is thrown a lifeline."""

    DEAD_END = "dead_end"
    WEAK = "weak"
    """It may be nonsense, or a fair line that the judge misread, so it is not marked down again."""
    CALLED = "called"
    """The judge saw nothing wrong, and the receiver asked."""


def find_trouble(exchange: Exchange, verdict: Verdict) -> Trouble | None:
    quality = verdict.aspects.quality
    if (
        verdict.flaw in _UNANSWERABLE
        or (verdict.engine is Engine.LLM and quality <= DEAD_QUALITY)
        or _closers().search(exchange.reply)
        or _asks_in_another_language(exchange)
    ):
        return Trouble.DEAD_END
    return Trouble.WEAK if quality < WEAK_QUALITY else None


def duel_points(total: int, *, dead_end: bool, handed: int | None) -> int:
    """What a line's total is worth. ``handed`` is the points of the dead end that it had to answer.

    The receiver of a dead end never gets less than its sender did, and gets more for any real reply.
    """
    points = total // 2 if dead_end else total
    if handed is None:
        return points
    return max(points, handed if dead_end else RESCUE_POINTS)


def _asks_in_another_language(exchange: Exchange) -> bool:
    """The judge takes the line as a whole, so some good Japanese can carry a question that is not."""
    questions = _QUESTION.findall(exchange.reply)[-1:]
    return any(standby_verdict(Exchange(exchange.line, each)).flaw is Flaw.NOT_JAPANESE for each in questions)


@cache
def _closers() -> re.Pattern[str]:
    patterns = yaml.safe_load((Path(__file__).parent / "data/closers.yaml").read_text(encoding="utf-8"))
    # Quoted or reported, as in 「話しかけないで」って言われた, the words close nothing.
    return re.compile(rf"(?:{'|'.join(patterns)})(?:です|だ|ください)?[よねなぞ]?(?:[。．.！!…\s]|$)")
