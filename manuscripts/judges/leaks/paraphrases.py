"""A secret said in other words: a sentence about its subject that asserts enough of what it claims."""

from collections.abc import Iterator, Sequence

from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Secret
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.claims import read_claims
from manuscripts.judges.leaks.evidence import Evidence
from manuscripts.judges.leaks.reporting import find_allowed, report
from manuscripts.judges.leaks.retelling import Retelling
from manuscripts.judges.leaks.signs import odds

_LIKELY = 1.5
"""Log odds of about four to one, since a false alarm costs a writer more than a miss."""
_LONGEST_QUOTE = 200


def find_paraphrased(case: Case, secrets: Sequence[Secret]) -> Iterator[Finding]:
    if not secrets:
        return
    episode = Retelling(case)
    keywords = {thread.id: thread.keywords for thread in case.bible.threads}
    for secret in secrets:
        for claim in read_claims(secret, episode.people, keywords.get(secret.id, ())):
            if claim.subject and episode.lacks(claim.subject):
                continue
            for span in _tellings(Evidence(claim, episode, find_allowed(case.episode, secret))):
                yield report("secret-paraphrased", Severity.WARNING, span, secret, told=claim.text)


def _tellings(evidence: Evidence) -> Iterator[Span]:
    for index in sorted(evidence.echoes):
        if evidence.is_stated(index) or _is_let_slip(evidence, index):
            sentence = evidence.episode.sentences[index]
            is_long = sentence.end - sentence.start > _LONGEST_QUOTE
            start = evidence.best[index][0].idea.start if is_long else sentence.start
            yield Span(start, min(sentence.end, start + _LONGEST_QUOTE))


def _is_let_slip(evidence: Evidence, index: int) -> bool:
    is_idle = evidence.is_slight(index) or evidence.is_of_another(index) or evidence.is_of_a_thing(index)
    return not is_idle and odds(evidence, index) >= _LIKELY
