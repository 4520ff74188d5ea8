"""Asking for reviews, and keeping track of which still hold."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from convdash.jobs.queue import BULK, submit
from manuscripts.gate import step_reached
from manuscripts.models import Decision, Episode, Review, Revision, Work
from manuscripts.services.access import RefusedError, lock, lock_episode
from manuscripts.services.reading import finished_review, verdict_of


@transaction.atomic
def request_review(episode: Episode) -> Review:
    """A review of the same revision that is under way, and not stale, stands for this one."""
    lock_episode(episode)
    if not (revision := episode.current).length:
        raise RefusedError(_("This episode has no prose to review yet."))
    serving = Q(status=Review.Status.QUEUED) | Q(status=Review.Status.RUNNING, is_stale=False)
    if not (review := revision.reviews.filter(serving).first()):
        submit(review := Review(revision=revision))
    return review


@transaction.atomic
def review_outstanding(work: Work) -> int:
    """Review each episode whose report is missing or stale, and say how many there were."""
    lock(work)
    holding = Q(status=Review.Status.QUEUED) | (Q(is_stale=False) & ~Q(status=Review.Status.FAILED))
    reviewed = Exists(Review.objects.filter(holding, revision=OuterRef("latest")))
    revisions = list(work.episodes.filter(~reviewed, latest__length__gt=0).values_list("latest", flat=True))
    for revision in revisions:
        submit(Review(revision_id=revision), priority=BULK)
    return len(revisions)


def mark_stale(work: Work, *, first: int = 0) -> None:
    """Waiting reviews too: the worker clears the mark as it reads, so a change in between is not missed."""
    reviews = Review.objects.filter(revision__episode__work=work, revision__episode__number__gte=first)
    reviews.filter(is_stale=False).update(is_stale=True)


def advance(revision: Revision) -> None:
    """Store the step that a revision has reached. The caller holds the work's lock."""
    if revision.is_approved:
        return
    review = finished_review(revision)
    went_on = revision.decisions.filter(kind=Decision.Kind.GO_ON).exists()
    revision.step = step_reached(verdict_of(review) if review else None, went_on=went_on)
    revision.save(update_fields=["step"])
