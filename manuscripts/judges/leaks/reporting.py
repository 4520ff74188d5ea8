"""What every kind of leak has in common: the words that pass, and how a finding reads."""

from pathlib import Path

from convdash.japanese.cleaning import shorten
from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Secret
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Reference, Severity, Stage
from manuscripts.judges.spelling import find_phrase
from manuscripts.judges.wording import Wording

CATEGORY = "leakage"
WORDING = Wording(Path(__file__).with_name("wording.yaml"), Stage.LEAKAGE)
_LONGEST_REFERENCE = 120


def find_allowed(episode: Episode, secret: Secret) -> list[Span]:
    return [span for hint in secret.allowed_expressions for span in find_phrase(episode.analysis, hint)]


def is_within(span: Span, others: list[Span]) -> bool:
    return any(other.start <= span.start and span.end <= other.end for other in others)


def report(
    rule: str, severity: Severity, span: Span, secret: Secret, *, told: str, replacement: str | None = None
) -> Finding:
    """``told`` is the keyword, or the part of the secret, that the words give away."""
    told = shorten(told, _LONGEST_REFERENCE)
    hints = secret.allowed_expressions
    return WORDING.finding(
        CATEGORY,
        rule,
        severity,
        *span,
        replacement=replacement,
        reference=Reference(quote=told, path=secret.path),
        told=told,
        until=WORDING.say(
            "until", "episode" if secret.reveal_episode else "open", number=secret.reveal_episode
        ),
        hint=WORDING.say("hint", "allowed" if hints else "none", expression=hints[0] if hints else ""),
    )
