"""Showing which words earned or lost points."""

from game.judges.embedded.assessment import Assessment
from game.judges.embedded.phrasing import phrase_reason
from game.judges.embedded.words import Span
from game.judges.verdict import Exchange, Flaw, Mark

_NOTICEABLE_SHARE = 0.26


def mark_reply(exchange: Exchange, assessment: Assessment) -> tuple[Mark, ...]:
    """Where claims overlap, a fault comes before a credit, and a larger credit before a smaller."""
    claims: list[tuple[Span, bool, str]] = []
    for check, finding, _ in assessment.faults[:1]:
        spans = finding.spans or [Span(0, len(exchange.reply.rstrip()))]
        claims += [(span, False, check.flaw) for span in spans]
    # Praise for its good words would muddle the message of a reply that failed as a whole.
    if assessment.flaw in (None, Flaw.TOO_LONG):
        for credit in sorted(assessment.credits, key=lambda credit: -credit.share):
            if credit.share >= _NOTICEABLE_SHARE:
                claims += [(span, True, credit.merit) for span in credit.spans]

    marks: list[Mark] = []
    for span, earned, name in claims:
        if not any(span.overlaps(Span(mark.start, mark.end)) for mark in marks):
            marks.append(Mark(span.start, span.end, earned, phrase_reason(name, exchange.language)))
    return tuple(sorted(marks, key=lambda mark: mark.start))
