"""Automatic retry: mending clear violations, a bounded number of times. Taste is never retried."""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from convdash.llm.calls import LlmUnavailableError
from manuscripts.judges import quality
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding
from manuscripts.judges.leaks import find_leaks
from manuscripts.reports.notes import Note
from manuscripts.text.editing import Edit, EditError, apply_edits
from manuscripts.text.prose import Notation
from manuscripts.text.reading import read_prose
from manuscripts.thresholds import Thresholds, Violation

MOST_REWRITES = 8
"""In one try."""
_SENTENCE = re.compile("[^。！？!?「」\n\u3000]+[。！？!?]*")

Rewriter = Callable[[Case, int, int, str], str]


class Retried(NamedTuple):
    source: str
    tries: int
    left: int
    """Violations that remain for the writer."""


def is_retried(finding: Finding, thresholds: Thresholds) -> bool:
    if finding.rule == "forbidden-keyword":
        return Violation.FORBIDDEN_KEYWORD in thresholds.retried
    return finding.rule.startswith("guide-") and Violation.STYLE_VIOLATION in thresholds.retried


def retry(
    source: str,
    notation: Notation,
    case: Case,
    thresholds: Thresholds,
    *,
    waived: Container[str] = frozenset(),
    rewriter: Rewriter | None = None,
) -> Retried:
    """Without a ``rewriter``, or once it fails, only mechanical fixes are made."""
    tries, violations = 0, _violations(case, thresholds, waived)
    while violations and tries < thresholds.retries:
        mechanical = [
            Edit(it.start, it.end, it.replacement) for it in violations if it.replacement is not None
        ]
        rewritten: list[Edit] = []
        try:
            for start, end, request in _sentences_to_rewrite(case, violations) if rewriter else ():
                assert rewriter is not None
                rewritten.append(Edit(start, end, rewriter(case, start, end, request)))
        except LlmUnavailableError:
            rewriter = None
        edits = [it for it in mechanical if not any(big.start <= it.start < big.end for big in rewritten)]
        if not (edits := edits + rewritten):
            break
        with suppress(EditError):
            source = apply_edits(source, notation, edits)
        case = replace(case, episode=replace(case.episode, prose=read_prose(source, notation)))
        tries, violations = tries + 1, _violations(case, thresholds, waived)
    return Retried(source, tries, len(violations))


def _violations(case: Case, thresholds: Thresholds, waived: Container[str]) -> list[Finding]:
    return [
        finding
        for finding in (*find_leaks(case), *quality.assess(case.episode, case.bible).findings)
        if is_retried(finding, thresholds) and Note(0, finding, case.episode.prose).fingerprint not in waived
    ]


def _sentences_to_rewrite(case: Case, violations: list[Finding]) -> list[Edit]:
    """Each sentence that no mechanical fix would mend, with what is asked of it in place of its words."""
    requests = []
    for sentence in _SENTENCE.finditer(case.episode.prose.text):
        start, end = sentence.span()
        inside = [it for it in violations if it.start < end and start < it.end]
        if any(it.replacement is None for it in inside):
            requests.append(Edit(start, end, "".join(it.message.ja + it.suggestion.ja for it in inside)))
        if len(requests) == MOST_REWRITES:
            break
    return requests
