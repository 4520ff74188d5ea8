"""Who may reach what, and how a request is refused."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from manuscripts.models import Episode, Review, Work


class RefusedError(Exception):
    """Its message is for the writer, in their language."""


class OutdatedError(RefusedError):
    """What the request was based on has changed since."""


def refuse_if_outdated(version: str | None, current: str) -> None:
    """``version`` is the one that a form was opened on, if it says."""
    if version not in (None, current):
        raise OutdatedError(
            _("Not saved: this was changed in another tab. Copy what you need and open it again.")
        )


def works_of(player_id: int | None) -> QuerySet[Work]:
    return Work.objects.filter(owner=player_id)


def episodes_of(player_id: int | None) -> QuerySet[Episode]:
    return Episode.objects.filter(work__owner=player_id).select_related("work", "latest")


def reviews_of(player_id: int | None) -> QuerySet[Review]:
    return Review.objects.filter(revision__episode__work__owner=player_id).select_related(
        "revision__episode__work"
    )


def lock(work: Work) -> None:
    work.refresh_from_db(from_queryset=Work.objects.select_for_update())


def lock_episode(episode: Episode) -> None:
    """Its number and its latest revision are then those that hold until the transaction ends."""
    lock(work := episode.work)
    episode.refresh_from_db(from_queryset=Episode.objects.select_related("latest"))
    episode.work = work
