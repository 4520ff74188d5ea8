"""Finding a secret that is told before its time."""

from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding
from manuscripts.judges.leaks.keywords import find_keywords
from manuscripts.judges.leaks.paraphrases import find_paraphrased
from manuscripts.judges.leaks.quotations import find_quoted


def find_leaks(case: Case) -> list[Finding]:
    """In order of place. Words that give a secret away in two ways are reported once."""
    kept = [secret for secret in case.bible.secrets if secret.is_kept_in(case.episode.number)]
    found: dict[tuple[int, int], Finding] = {}
    for secret in kept:
        for finding in (*find_quoted(case.episode, secret), *find_keywords(case.episode, secret)):
            found.setdefault((finding.start, finding.end), finding)
    reported = {offset for place in found for offset in range(*place)}
    for finding in find_paraphrased(case, [secret for secret in kept if secret.content]):
        if reported.isdisjoint(offsets := range(finding.start, finding.end)):
            reported.update(offsets)
            found[finding.start, finding.end] = finding
    return [found[place] for place in sorted(found)]
