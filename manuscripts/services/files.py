"""Changing a work's bible and settings, which are its vault's files."""

import hashlib
from uuid import uuid4

from django.db import transaction
from django.db.models import F, OuterRef, Subquery
from django.utils.translation import gettext as _

from manuscripts.gate import Step
from manuscripts.models import Review, Work
from manuscripts.services.access import RefusedError, lock, refuse_if_outdated
from manuscripts.services.reading import file_of, thresholds_of
from manuscripts.services.reviews import advance, mark_stale
from manuscripts.services.works import file_name
from manuscripts.vault import layout
from manuscripts.vault.bible import read_bible
from manuscripts.vault.thresholds import read_thresholds

MOST_ENTRIES = 2000


def version_of(path: str, data: bytes) -> str:
    return hashlib.sha256(path.encode() + data).hexdigest()[:16] if data else ""


def save_file(work: Work, path: str, data: bytes | None, *, version: str | None = None) -> None:
    """None deletes it. Raises ``UnreadableError``, so a stored file can always be read."""
    if path == layout.THRESHOLDS:
        read_thresholds(data or b"")
    else:
        read_bible({path: data or b""})
    with transaction.atomic():
        lock(work)
        old = file_of(work, path)
        if data == old:
            return
        refuse_if_outdated(version, version_of(path, old))
        if data is None:
            work.files.filter(path=path).delete()
        else:
            work.files.update_or_create(path=path, defaults={"data": data})
        if path == layout.THRESHOLDS:
            _apply_thresholds(work)
        else:
            work.edition = uuid4()
            work.save(update_fields=["edition"])
            mark_stale(work)


def _apply_thresholds(work: Work) -> None:
    """Scores do not depend on thresholds, so no report goes stale: the gate only moves.

    The lock is held meanwhile, so a text and its report are read only where the step may change.
    """
    thresholds = thresholds_of(work)
    reviews = Review.objects.filter(revision=OuterRef("latest"), status=Review.Status.DONE)
    waiting = work.episodes.filter(latest__step__in=[Step.QUALITY, Step.CONSISTENCY, Step.REPORT]).annotate(
        step=F("latest__step"), scores=Subquery(reviews.order_by("-created_at").values("scores")[:1])
    )
    for episode in waiting:
        minimums = thresholds.minimums_in(episode.number)
        if any(episode.scores[name] < minimums[name] for name in minimums) != (episode.step == Step.QUALITY):
            advance(episode.current)


def new_entity_path(work: Work, folder: str, name: str) -> str:
    paths = set(work.files.filter(path__startswith=folder).values_list("path", flat=True))
    if len(paths) >= MOST_ENTRIES:
        raise RefusedError(
            _("A bible can have at most %(limit)s entries of a kind.") % {"limit": f"{MOST_ENTRIES:,}"}
        )
    return layout.unused_path(f"{folder}{file_name(name)}.md", paths)
