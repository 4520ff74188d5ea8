"""What a work's stored files and reports say."""

from functools import lru_cache
from uuid import UUID

from django.db.models import Q
from pydantic import TypeAdapter

from manuscripts.bible.entries import Bible
from manuscripts.judges.report import Report
from manuscripts.models import Decision, Episode, Review, Revision, VaultFile, Work
from manuscripts.reports.verdict import Verdict
from manuscripts.thresholds import Thresholds
from manuscripts.vault import layout
from manuscripts.vault.bible import read_bible
from manuscripts.vault.files import Files
from manuscripts.vault.thresholds import read_thresholds

REPORT = TypeAdapter(Report)
_ENTITIES = Q(path__startswith=layout.CHARACTERS) | Q(path__startswith=layout.WORLD)


def file_of(work: Work, path: str) -> bytes:
    return bytes(work.files.filter(path=path).values_list("data", flat=True).first() or b"")


def bible_files(work_id: UUID) -> Files:
    wanted = (_ENTITIES & Q(path__iendswith=".md")) | Q(path__in=layout.BIBLE_FILES)
    rows = VaultFile.objects.filter(wanted, work=work_id).values_list("path", "data")
    return {path: bytes(data) for path, data in rows if layout.is_bible(path)}


def bible_of(work: Work) -> Bible:
    return _bible(work.pk, work.edition)


@lru_cache(maxsize=16)
def _bible(work_id: UUID, edition: UUID) -> Bible:
    return read_bible(bible_files(work_id))


def thresholds_of(work: Work) -> Thresholds:
    return read_thresholds(file_of(work, layout.THRESHOLDS))


def waivers_of(episode: Episode) -> dict[str, Decision]:
    """The findings that stand set aside, by fingerprint, whichever revision that was decided on."""
    kinds = (*Decision.WAIVERS, Decision.Kind.REOPEN)
    last = {it.fingerprint: it for it in Decision.objects.filter(revision__episode=episode, kind__in=kinds)}
    return {fingerprint: it for fingerprint, it in last.items() if it.kind in Decision.WAIVERS}


def finished_review(revision: Revision) -> Review | None:
    return revision.reviews.filter(status=Review.Status.DONE).order_by("created_at").last()


def verdict_of(review: Review) -> Verdict:
    revision, episode = review.revision, review.revision.episode
    return Verdict(
        number=episode.number,
        title=revision.title,
        prose=revision.prose,
        report=REPORT.validate_python(review.report),
        thresholds=thresholds_of(episode.work),
        waived=waivers_of(episode),
    )
