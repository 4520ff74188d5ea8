"""An episode's page: the gate, the report and the text."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from manuscripts.gate import Step
from manuscripts.judges.findings import Stage
from manuscripts.judges.scores import Aspect, Measurement
from manuscripts.models import Decision, Episode, Revision, Suggestion
from manuscripts.models.episodes import STEPS
from manuscripts.pages.charts import tension_line
from manuscripts.pages.typesetting import typeset
from manuscripts.reports.notes import Note
from manuscripts.reports.verdict import Verdict
from manuscripts.reports.words import say
from manuscripts.services.decisions import needs_note
from manuscripts.services.reading import finished_review, verdict_of, waivers_of
from manuscripts.text.comparing import compare
from manuscripts.thresholds import Assessment

MOST_LISTED = 300
"""Of a stage's findings. An export has them all."""


class Bar(NamedTuple):
    aspect: Aspect
    score: float
    minimum: float
    assessment: Assessment
    measurements: list[Measurement]
    reader_score: float | None


@dataclass(frozen=True)
class Listed:
    note: Note
    waiver: Decision | None = None

    @property
    def needs_note(self) -> bool:
        return needs_note(self.note)

    @property
    def line(self) -> int:
        """In the source, from 0."""
        return self.note.prose.paragraphs[self.note.prose.paragraph_at(self.note.finding.start)].line

    @property
    def last_paragraph(self) -> int:
        return self.note.prose.paragraph_at(self.note.finding.end - 1) + 1


class Group(NamedTuple):
    stage: Stage
    listed: list[Listed]
    unlisted: int


def episode_page(episode: Episode) -> dict[str, Any]:
    revision = episode.current
    review = finished_review(revision)
    verdict = verdict_of(review) if review else None
    groups = _groups(verdict) if verdict else []
    suggestions = Suggestion.objects.filter(revision__episode=episode, is_open=True).select_related(
        "revision"
    )
    return {
        "revision": revision,
        "review": review,
        "last_request": revision.reviews.defer("report").order_by("created_at").last(),
        "steps": _steps(revision),
        "text": typeset(revision.prose, [it.note for group in groups for it in group.listed]),
        "suggestions": [
            describe_suggestion(it)
            for it in suggestions.order_by("pk")
            if it.revision_id == revision.pk or it.kind != Suggestion.Kind.RETRY
        ],
        "previous": episode.work.episodes.filter(number__lt=episode.number).last(),
        "following": episode.work.episodes.filter(number__gt=episode.number).first(),
        "groups": groups,
        **(_report(episode, verdict) if verdict else {}),
    }


def describe_suggestion(suggestion: Suggestion) -> dict[str, Any]:
    return {
        "row": suggestion,
        "pieces": compare(suggestion.revision.source, suggestion.source) if suggestion.is_done else [],
        "failure": say("fallback", suggestion.failure) if suggestion.failure else None,
    }


def _steps(revision: Revision) -> list[tuple[str, Any, str]]:
    reached = list(Step).index(Step(revision.step))
    return [
        (step, STEPS[step], "past" if index < reached else "here" if index == reached else "ahead")
        for index, step in enumerate(Step)
    ]


def _groups(verdict: Verdict) -> list[Group]:
    """The gravest first, and among equals in the order of the text."""
    groups = []
    for stage in Stage:
        notes = [note for note in verdict.notes if note.finding.stage is stage]
        notes.sort(key=lambda note: -note.finding.severity.weight)
        groups.append(Group(stage, list(map(Listed, notes[:MOST_LISTED])), len(notes[MOST_LISTED:])))
    return groups


def _report(episode: Episode, verdict: Verdict) -> dict[str, Any]:
    quality, waivers = verdict.report.quality, waivers_of(episode)
    bars = [
        Bar(
            aspect,
            verdict.scores[aspect],
            verdict.minimums[aspect],
            verdict.assess(aspect),
            [it for it in quality.measurements if it.aspect is aspect],
            verdict.report.reader_scores.get(aspect),
        )
        for aspect in Aspect
    ]
    return {
        "verdict": verdict,
        "bars": bars,
        "tension": tension_line(quality.beats, verdict.prose),
        "set_aside": [
            Listed(it, waivers[it.fingerprint]) for it in verdict.all_notes if it.fingerprint in waivers
        ],
    }
