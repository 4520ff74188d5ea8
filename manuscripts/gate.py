"""Where a revision stands on its way to approval."""

from enum import StrEnum

from manuscripts.judges.findings import Stage
from manuscripts.reports.verdict import Verdict

APPROVALS = "manuscripts.approvals"
"""The statistic that achievements can be built on."""
CHARACTERS_AN_XP = 20
MOST_XP = 200


class Step(StrEnum):
    DRAFT = "draft"
    LEAKS = "leaks"
    """Sent back, until each leak is mended or marked as intended."""
    QUALITY = "quality"
    CONSISTENCY = "consistency"
    REPORT = "report"
    APPROVED = "approved"


def step_reached(verdict: Verdict | None, *, went_on: bool) -> Step:
    """The first step that waits for the writer. No verdict ever reaches approval."""
    if verdict is None:
        return Step.DRAFT
    if verdict.alarms(Stage.LEAKAGE):
        return Step.LEAKS
    if verdict.shortfalls and not went_on:
        return Step.QUALITY
    return Step.CONSISTENCY if verdict.alarms(Stage.CONSISTENCY) else Step.REPORT


def approval_xp(length: int) -> int:
    return min(MOST_XP, length // CHARACTERS_AN_XP)
