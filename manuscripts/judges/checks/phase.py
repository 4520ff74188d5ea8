from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding


def check(case: Case) -> list[Finding] | None:
    return None
