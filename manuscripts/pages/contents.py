"""Lists of episodes and of revisions, each with its last report's scores."""

from typing import Any

from django.db.models import Exists, JSONField, OuterRef, QuerySet, Subquery
from django.urls import reverse

from manuscripts.models import Episode, Review, Revision, Work
from manuscripts.models.episodes import HEAVY
from manuscripts.pages.charts import Line, Scored, score_lines
from manuscripts.services.reading import thresholds_of


def _with_last_report(revisions: QuerySet[Revision]) -> QuerySet[Any]:
    reviews = Review.objects.filter(revision=OuterRef("pk"))
    last = reviews.filter(status=Review.Status.DONE).order_by("-created_at")
    return revisions.defer(*HEAVY).annotate(
        review_id=Subquery(last.values("pk")[:1]),
        scores=Subquery(last.values("scores")[:1], output_field=JSONField()),
        is_stale=Subquery(last.values("is_stale")[:1]),
        is_waiting=Exists(reviews.filter(status__in=Review.PENDING)),
    )


def latest_revisions(work: Work) -> list[Any]:
    """One for each episode, in order."""
    latest = Revision.objects.filter(pk__in=work.episodes.values("latest")).select_related("episode")
    return list(_with_last_report(latest).order_by("episode__number"))


def revisions_of(episode: Episode) -> list[Any]:
    """The oldest first."""
    return list(_with_last_report(episode.revisions.all()).order_by("number").prefetch_related("decisions"))


def lines_by_episode(work: Work, latest: list[Any]) -> list[Line]:
    thresholds = thresholds_of(work)
    return score_lines(
        [
            Scored(
                str(it.episode),
                it.episode.get_absolute_url(),
                it.scores,
                thresholds.minimums_in(it.episode.number),
            )
            for it in latest
            if it.scores
        ]
    )


def lines_by_revision(episode: Episode, revisions: list[Any]) -> list[Line]:
    minimums = thresholds_of(episode.work).minimums_in(episode.number)
    link = reverse("manuscripts:compare", args=[episode.work_id, episode.number])
    return score_lines(
        [Scored(str(it), f"{link}?new={it.number}", it.scores, minimums) for it in revisions if it.scores]
    )
