"""In the worker: carrying out a review."""

from contextlib import suppress

from django.db import transaction

from convdash.jobs.queue import submit
from convdash.llm.calls import LlmUnavailableError
from manuscripts.judges import review as engines
from manuscripts.judges.case import Case
from manuscripts.judges.report import Report
from manuscripts.judges.retry import is_retried
from manuscripts.judges.scores import overall
from manuscripts.judges.second_reading import read_again
from manuscripts.models import Review, Revision, Suggestion, Work
from manuscripts.services.access import lock_episode
from manuscripts.services.digests import earlier_digests, store_digest
from manuscripts.services.llm import consult
from manuscripts.services.reading import REPORT, bible_of, verdict_of
from manuscripts.services.reviews import advance
from manuscripts.thresholds import OVERALL

_DIGESTING = 0.3
"""The share of the progress bar that reading earlier episodes has."""


def perform_review(review: Review) -> None:
    revision = review.revision
    episode = revision.episode
    with transaction.atomic():
        lock_episode(episode)
        review.update_if_held(is_stale=episode.latest_id != revision.pk)
    work, bible = episode.work, bible_of(episode.work)
    earlier = earlier_digests(
        work,
        bible,
        before=episode.number,
        on_progress=lambda share: review.report_progress(_DIGESTING * share),
    )
    case = Case(episode=revision.as_manuscript().as_episode(), bible=bible, earlier=earlier)
    store_digest(revision, case.episode, bible)
    asks_llm = work.uses_llm and episode.latest_id == revision.pk  # No tokens for a text since replaced.
    span = 0.3 if asks_llm else 0.69
    report = engines.review(case, on_progress=lambda share: review.report_progress(_DIGESTING + span * share))
    if asks_llm:
        with suppress(LlmUnavailableError):
            report = _read_again(report, case, work)
    _store(review, report)


def _read_again(report: Report, case: Case, work: Work) -> Report:
    earlier = work.episodes.filter(number__lt=case.episode.number).select_related("latest")
    passages = [(episode.number, episode.current.prose.text) for episode in earlier.defer("latest__digest")]
    return consult(work, lambda model: read_again(report, case, model, passages=passages))


@transaction.atomic
def _store(review: Review, report: Report) -> None:
    revision, scores = review.revision, report.quality.scores
    lock_episode(revision.episode)
    review.report = REPORT.dump_python(report, mode="json")
    if review.finish(report=review.report, engine=report.engine, scores={**scores, OVERALL: overall(scores)}):
        revision.refresh_from_db(fields=["step"])
        advance(revision)
        if _calls_for_retry(review):
            submit(Suggestion(revision=revision, kind=Suggestion.Kind.RETRY))


def _calls_for_retry(review: Review) -> bool:
    """What a retry left is for the writer, so the revision that it made is not retried in turn."""
    revision, episode = review.revision, review.revision.episode
    if episode.latest_id != revision.pk or revision.cause == Revision.Cause.RETRIED or revision.is_approved:
        return False
    verdict = verdict_of(review)
    findings = [note.finding for note in verdict.notes if is_retried(note.finding, verdict.thresholds)]
    return (
        verdict.thresholds.retries > 0
        and any(episode.work.uses_llm or finding.replacement is not None for finding in findings)
        and not revision.suggestions.filter(kind=Suggestion.Kind.RETRY).exists()
    )
