"""Moves that a thread cannot make. Each is reported in the episode that it is recorded for."""

from collections.abc import Iterator

from manuscripts.bible.entries import Status
from manuscripts.judges.checks.threads.standing import OPEN, Move, Standing
from manuscripts.judges.findings import Finding, Severity


def find_illegal_moves(standing: Standing) -> Iterator[Finding]:
    last = Move(0, Status.REGISTERED)
    for move in standing.moves:
        if move.episode == standing.number and not _may_follow(last, move):
            yield _report(standing, last, move)
        if last.status is not Status.REVEALED:
            last = move
    stated = standing.thread.status
    if last == (standing.number, Status.REVEALED) and stated is Status.ABANDONED:
        yield _report(standing, last, Move(standing.number, stated))


def _may_follow(last: Move, move: Move) -> bool:
    """Any state but the payoff may be recorded again."""
    is_repeated = move.status is last.status and move.status is not Status.REVEALED
    return move == last or is_repeated or move.status in last.status.moves


def _report(standing: Standing, last: Move, move: Move) -> Finding:
    span = next(iter(standing.mentions), None)
    if last.status is not Status.REGISTERED:
        cited = standing.cite(last)
        return standing.report(
            "illegal-move",
            Severity.ERROR,
            cited,
            span,
            before=last.status,
            since=last.episode,
            after=move.status,
        )
    later = next((it for it in standing.moves if it.status in OPEN and it.episode > move.episode), None)
    rule = "payoff-before-planting" if move.status is Status.REVEALED else "reinforced-before-planting"
    # A thread that earlier prose does hold lacks only a line in the registry.
    was_shown = any(standing.thread.id in digest.threads for digest in standing.case.earlier)
    severity = Severity.WARNING if was_shown and not later else Severity.ERROR
    return standing.report(rule, severity, standing.cite(later), span)
