"""Findings, placed in the prose."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from manuscripts.judges.findings import Finding, Severity, Stage
from manuscripts.text.prose import Prose

_REACH = 80
_SENTENCE_END = re.compile("[。！？!?\n]")


@dataclass(frozen=True)
class Note:
    index: int
    """Its place among its report's findings, from 0."""
    finding: Finding
    prose: Prose

    @property
    def quote(self) -> str:
        return self.prose.text[self.finding.start : self.finding.end]

    @property
    def paragraph(self) -> int | None:
        """From 1, or None for a finding about no one place."""
        return self.prose.paragraph_at(self.finding.start) + 1 if self.quote else None

    @property
    def is_alarm(self) -> bool:
        return self.finding.severity is not Severity.INFO

    @property
    def before(self) -> str:
        """The words of its sentence that lead up to the quote."""
        start = self.finding.start
        return _SENTENCE_END.split(self.prose.text[max(0, start - _REACH) : start])[-1]

    @property
    def after(self) -> str:
        end = self.finding.end
        return _SENTENCE_END.split(self.prose.text[end - 1 : end + _REACH])[0][1:]

    @cached_property
    def fingerprint(self) -> str:
        """The same in every revision that keeps the sentence, so that a decision outlives edits elsewhere."""
        finding, text = self.finding, self.prose.text
        parts = [finding.category, finding.rule, finding.reference.quote if finding.reference else ""]
        if self.quote:
            parts += [self.before, self.quote, self.after]
        elif finding.rule.startswith("check-"):
            parts.append(text)  # Going on without a check says nothing of the next revision.
        elif finding.stage is not Stage.QUALITY:
            parts.append(finding.message.ja)
        return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]
