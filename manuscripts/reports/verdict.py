"""What a report amounts to, under a work's thresholds and what its writer has set aside."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from manuscripts.judges.findings import Severity, Stage, Text
from manuscripts.judges.report import CHECKS, Report, Run
from manuscripts.judges.scores import Aspect, Recommendation, overall
from manuscripts.reports.notes import Note
from manuscripts.reports.words import label, say
from manuscripts.text.prose import Prose
from manuscripts.thresholds import OVERALL, Assessment, Thresholds

MOST_STARS = 5


class Reviewer(StrEnum):
    APPROVED = "approved"
    WARNING = "warning"
    REJECTED = "rejected"


class Status(StrEnum):
    PASS = "pass"
    WARNING = "warning"
    ERROR = "error"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Verdict:
    number: int
    title: str
    prose: Prose
    report: Report
    thresholds: Thresholds
    waived: Container[str] = frozenset()
    """The fingerprints of findings that were dismissed, intended or ignored."""

    @cached_property
    def all_notes(self) -> list[Note]:
        """In the gate's order, then in the text's."""
        findings = sorted(
            (*self.report.findings, *self.report.quality.findings),
            key=lambda it: (list(Stage).index(it.stage), it.start, it.end, it.rule),
        )
        return [Note(index, finding, self.prose) for index, finding in enumerate(findings)]

    @cached_property
    def notes(self) -> list[Note]:
        if not self.waived:
            return self.all_notes
        return [note for note in self.all_notes if note.fingerprint not in self.waived]

    @cached_property
    def recommendations(self) -> list[Recommendation]:
        """Without those whose example is a finding that the writer has dismissed."""
        gone = [note for note in self.all_notes if note.fingerprint in self.waived] if self.waived else []
        return [
            it
            for it in self.report.quality.recommendations
            if not any(note.finding.suggestion == it.action and note.quote in it.before for note in gone)
        ]

    def alarms(self, stage: Stage) -> list[Note]:
        return [note for note in self.notes if note.finding.stage is stage and note.is_alarm]

    @cached_property
    def scores(self) -> dict[str, float]:
        scores = self.report.quality.scores
        return {**{str(aspect): scores[aspect] for aspect in Aspect}, OVERALL: overall(scores)}

    @cached_property
    def minimums(self) -> dict[str, float]:
        return self.thresholds.minimums_in(self.number)

    @property
    def shortfalls(self) -> list[str]:
        return [name for name, score in self.scores.items() if score < self.minimums[name]]

    def assess(self, name: str) -> Assessment:
        return self.thresholds.assess(self.scores[name], minimum=self.minimums[name])

    @property
    def assessment(self) -> Assessment:
        return self.assess(OVERALL)

    @property
    def stars(self) -> str:
        return ("★" * int(self.scores[OVERALL] * MOST_STARS + 0.25)).ljust(MOST_STARS, "☆")

    @property
    def reviewer(self) -> Reviewer:
        severities = {note.finding.severity for note in self.alarms(Stage.LEAKAGE)}
        if Severity.ERROR in severities:
            return Reviewer.REJECTED
        return Reviewer.WARNING if severities else Reviewer.APPROVED

    @cached_property
    def checks(self) -> dict[str, Status]:
        return {name: self._status(name) for name in CHECKS}

    def _status(self, check: str) -> Status:
        if (run := self.report.runs[check]) is not Run.DONE:
            return Status(run)
        found = [note.finding for note in self.alarms(Stage.CONSISTENCY) if note.finding.category == check]
        return Status(max(found, key=lambda it: it.severity.weight).severity) if found else Status.PASS

    def _checks_in(self, status: Status) -> list[str]:
        return [name for name in CHECKS if self.checks[name] is status]

    @property
    def passed(self) -> bool:
        stopped = self._checks_in(Status.ERROR) + self._checks_in(Status.FAILED)
        return self.reviewer is not Reviewer.REJECTED and not self.shortfalls and not stopped

    @property
    def recommendation(self) -> Text:
        """The one thing to do next."""
        if self.reviewer is Reviewer.REJECTED:
            return say("recommendation", "leak")
        for advice, names in (
            ("contradiction", self._checks_in(Status.ERROR)),
            ("revise", self.shortfalls),
            ("unchecked", self._checks_in(Status.FAILED)),
        ):
            if names:
                ja, en = zip(*map(label, names), strict=True)
                return say("recommendation", advice, names=Text("、".join(ja), ", ".join(en)))
        count = sum(note.is_alarm for note in self.notes)
        return say("recommendation", "touch-up" if count else "ready", count=count)

    @property
    def fallback(self) -> Text | None:
        """Says where the LLM was asked and gave nothing."""
        if not (fallbacks := self.report.fallbacks):
            return None
        ja, en = zip(*map(label, fallbacks), strict=True)
        why = say("fallback", next(iter(fallbacks.values())))
        return say("fallback", "notice", names=Text("、".join(ja), ", ".join(en)), why=why)
