"""Each thread against its record, the work's pace, and the prose."""

from manuscripts.judges.case import Case
from manuscripts.judges.checks.threads import continuity, history, presence, record, schedule
from manuscripts.judges.checks.threads.standing import Standing
from manuscripts.judges.findings import Finding

RULES = (
    record.find_illegal_moves,
    schedule.find_late_payoff,
    schedule.find_silence,
    schedule.remind,
    presence.find_missing,
    presence.find_untimely,
    continuity.find_changed,
    continuity.find_returned,
    history.find_rewritten,
    history.find_forgotten,
)


def check(case: Case) -> list[Finding] | None:
    standings = [Standing(thread, case) for thread in case.bible.threads]
    return [finding for it in standings for rule in RULES for finding in rule(it)] if standings else None
