"""The lines that the terminal and Markdown forms of a report share."""

from convdash.japanese.cleaning import shorten
from manuscripts.judges.findings import Reference
from manuscripts.judges.scores import Aspect
from manuscripts.reports.notes import Note
from manuscripts.reports.verdict import Verdict
from manuscripts.reports.words import label, say
from manuscripts.thresholds import OVERALL

_LONGEST_QUOTE = 80
_MEASUREMENTS_SHOWN = 3


class Lines:
    def __init__(self, verdict: Verdict, language: str) -> None:
        self.verdict, self.language = verdict, language

    def label(self, name: str) -> str:
        return label(name).said_in(self.language)

    def place(self, kind: str, **details: object) -> str:
        return say("place", kind, **details).said_in(self.language)

    def heading(self) -> str:
        return f"{self.place('episode', number=self.verdict.number)} {self.verdict.title}".strip()

    def summary(self) -> str:
        verdict = self.verdict
        parts = (
            f"{verdict.stars} {verdict.scores[OVERALL]:.2f} {self.label(verdict.assessment)}",
            self.label("passed" if verdict.passed else "not-passed"),
            self.place("length", count=len(verdict.prose.text)),
            f"{self.label(verdict.report.engine)} {verdict.report.version}",
        )
        return " / ".join(parts)

    def score_name(self, name: str) -> str:
        is_estimate = name != OVERALL and Aspect(name).is_estimate
        return f"{self.label(name)} ({self.label('estimate')})" if is_estimate else self.label(name)

    def measurements(self, name: str) -> str:
        """The few that hold the score down most. JSON and YAML have them all."""
        behind = [it for it in self.verdict.report.quality.measurements if it.aspect == name]
        weakest = sorted(behind, key=lambda it: it.merit)[:_MEASUREMENTS_SHOWN]
        return " / ".join(f"{it.label.said_in(self.language)} {round(it.value, 2):g}" for it in weakest)

    def statuses(self) -> dict[str, str]:
        return {"leakage": self.verdict.reviewer, **self.verdict.checks}

    def where(self, note: Note) -> str:
        if note.paragraph is None:
            return self.label(note.finding.category)
        return f"{self.label(note.finding.category)} / {self.place('paragraph', number=note.paragraph)}"

    def quote(self, note: Note) -> str:
        return shorten(note.quote.replace("\n", " "), _LONGEST_QUOTE)

    def reference(self, other: Reference) -> str:
        place = other.path if other.episode is None else self.place("episode", number=other.episode)
        return f"{self.place('reference', place=place)}: {other.quote}"
