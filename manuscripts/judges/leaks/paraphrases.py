"""A secret said in other words: a passage about its subject that asserts enough of what it claims."""

from collections.abc import Iterator, Sequence

from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Secret
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.claims import read_claims
from manuscripts.judges.leaks.evidence import Evidence
from manuscripts.judges.leaks.reporting import find_allowed, report
from manuscripts.judges.leaks.retelling import Retelling

_LONGEST_PASSAGE = 3
_LONGEST_QUOTE = 200


def find_paraphrased(case: Case, secrets: Sequence[Secret]) -> Iterator[Finding]:
    if not secrets:
        return
    episode = Retelling(case)
    for secret in secrets:
        for claim in read_claims(secret, episode.people):
            if claim.subject and episode.lacks(claim.subject):
                continue
            for span in _tellings(Evidence(claim, episode, find_allowed(case.episode, secret))):
                yield report("secret-paraphrased", Severity.WARNING, span, secret, told=claim.text)


def _tellings(evidence: Evidence) -> Iterator[Span]:
    """The shortest passages that tell it, each within one paragraph."""
    sentences, untold = evidence.episode.sentences, set(evidence.echoes)
    for length in range(1, _LONGEST_PASSAGE + 1):
        for first in sorted(untold):
            last = first + length - 1
            if not {first, last} <= untold or sentences[first].paragraph != sentences[last].paragraph:
                continue
            if evidence.tells(passage := range(first, last + 1)):
                untold.difference_update(passage)
                start, end = sentences[first].start, max(sentences[index].end for index in passage)
                if end - start > _LONGEST_QUOTE:
                    start = max(evidence.echoes[first], key=lambda echo: echo.weight).idea.start
                yield Span(start, min(end, start + _LONGEST_QUOTE))
