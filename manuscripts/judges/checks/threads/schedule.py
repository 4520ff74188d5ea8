"""Payoffs that are near or late, and threads that the reader may have forgotten."""

from collections.abc import Iterator

from manuscripts.judges.checks.threads.standing import CLOSED, OPEN, Move, Standing
from manuscripts.judges.findings import Finding, Severity


def find_late_payoff(standing: Standing) -> Iterator[Finding]:
    planned = standing.thread.planned_episode
    if planned is not None and planned < standing.number and standing.status not in CLOSED:
        planting = next((move for move in standing.moves if move.status in OPEN), None)
        yield standing.report("payoff-overdue", Severity.WARNING, standing.cite(planting), planned=planned)


def remind(standing: Standing) -> Iterator[Finding]:
    planned = standing.thread.planned_episode
    if planned is None or standing.status in CLOSED:
        return
    if 0 <= planned - standing.number <= standing.case.bible.pace.reminder:
        rule = "payoff-near" if standing.status in OPEN else "payoff-near-unplanted"
        yield standing.report(rule, Severity.INFO, standing.cite(), planned=planned)


def find_silence(standing: Standing) -> Iterator[Finding]:
    """The prose breaks a silence, whether or not the registry records it."""
    if standing.status not in OPEN:
        return
    recorded = [event.episode for event in standing.thread.events if event.episode <= standing.number]
    shown = [digest.number for digest in standing.case.earlier if standing.thread.id in digest.threads]
    last = max(recorded + shown, default=standing.number)
    silent = standing.number - last
    if silent >= standing.case.bible.pace.longest_silence and not standing.is_shown:
        cited = standing.cite(Move(last, standing.status))
        yield standing.report("long-silence", Severity.WARNING, cited, last=last, silent=silent)
