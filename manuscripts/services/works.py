"""Starting, importing and exporting works."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from convdash.japanese.cleaning import clean_line, shorten
from convdash.players.models import Player
from manuscripts.models import Episode, Revision, VaultFile, Work
from manuscripts.models.works import LONGEST_TITLE
from manuscripts.services.access import RefusedError, lock, refuse_if_outdated
from manuscripts.services.episodes import draft_revision, number_episodes, store_episodes
from manuscripts.services.reviews import review_outstanding
from manuscripts.vault.files import files_in_folder
from manuscripts.vault.manuscript import Manuscript
from manuscripts.vault.work import Vault, read_vault
from manuscripts.vault.writing import write_vault

MOST_WORKS = 100
SAMPLE = Path(__file__).parent.parent / "sample" / "work"
SAMPLE_TITLE = "小夜島郵便局（サンプル）"
_UNSAFE_IN_A_NAME = re.compile(r'[\\/:*?"<>|]|^\.|\.$')


def start_work(owner: Player, title: str) -> Work:
    if owner.works.count() >= MOST_WORKS:
        raise RefusedError(
            _("You can keep at most %(limit)s works. Export and delete one first.") % {"limit": MOST_WORKS}
        )
    return Work.objects.create(owner=owner, title=shorten(clean_line(title), LONGEST_TITLE) or _("Untitled"))


def settings_version(work: Work) -> str:
    return hashlib.sha256(repr((work.title, work.llm_host)).encode()).hexdigest()[:16]


def save_settings(work: Work, values: Mapping[str, str], *, version: str | None) -> None:
    """An old tab must not undo a new title, nor give back a consent that was withdrawn."""
    with transaction.atomic():
        lock(work)
        if any(getattr(work, name) != value for name, value in values.items()):
            refuse_if_outdated(version, settings_version(work))
            Work.objects.filter(pk=work.pk).update(**values)


def import_vault(owner: Player, vault: Vault, *, title: str = "") -> Work:
    revisions = [draft_revision(manuscript, Revision.Cause.IMPORTED) for manuscript in vault.manuscripts]
    with transaction.atomic():
        work = start_work(owner, title or vault.title)
        VaultFile.objects.bulk_create(
            VaultFile(work=work, path=path, data=data) for path, data in vault.files.items()
        )
        episodes = [
            Episode(work=work, number=it.number or 0, path=it.path, is_as_imported=True)
            for it in vault.manuscripts
        ]
        store_episodes(work, episodes, revisions)
        review_outstanding(work)
    return work


def import_manuscripts(owner: Player, manuscripts: Sequence[Manuscript], *, title: str = "") -> list[Episode]:
    revisions = [draft_revision(manuscript, Revision.Cause.IMPORTED) for manuscript in manuscripts]
    with transaction.atomic():
        work = start_work(owner, title or manuscripts[0].shown_title)
        return store_episodes(work, number_episodes(work, manuscripts), revisions)


def open_sample(owner: Player) -> Work:
    return import_vault(owner, read_vault(SAMPLE_TITLE, files_in_folder(SAMPLE)))


def export_vault(work: Work) -> bytes:
    episodes = work.episodes.select_related("latest").defer("latest__digest")
    changed = [it.current.as_manuscript() for it in episodes if not it.is_as_imported]
    unchanged = [it.current.as_manuscript() for it in episodes if it.is_as_imported]
    files = {path: bytes(data) for path, data in work.files.values_list("path", "data")}
    return write_vault(file_name(work.title), files, changed, unchanged)


def file_name(title: str) -> str:
    """A name that every system takes, and that no reader of ours passes over."""
    name = _UNSAFE_IN_A_NAME.sub("_", title[:60].strip())
    return f"{name}-work" if name in ("episodes", "__MACOSX", "Thumbs.db") else name
