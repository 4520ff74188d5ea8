"""A work as a vault zip."""

import io
import zipfile
from collections.abc import Container, Iterable
from itertools import count
from pathlib import PurePosixPath

from manuscripts.text.prose import Notation
from manuscripts.vault import layout
from manuscripts.vault.documents import join_front_matter
from manuscripts.vault.editing import Sheet
from manuscripts.vault.files import Files
from manuscripts.vault.manuscript import Manuscript


def write_vault(folder: str, files: Files, changed: Iterable[Manuscript]) -> bytes:
    """``files`` go out byte for byte, but for those that a changed manuscript's ``path`` replaces."""
    files = dict(files)
    for manuscript in changed:
        path = manuscript.path
        if path.lower().endswith(".docx") and path in files:
            # We cannot write a Word file's formatting back, so it moves aside for a Markdown one.
            files[unused_path(layout.ORIGINALS + path, files)] = files.pop(path)
            path = unused_path(str(PurePosixPath(path).with_suffix(".md")), files)
        path = path or unused_path(f"{layout.EPISODES}ep_{manuscript.number:04}.md", files)
        files[path] = write_manuscript(manuscript)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(files):
            archive.writestr(f"{folder}/{path}", files[path])
    return packed.getvalue()


def write_manuscript(manuscript: Manuscript) -> bytes:
    sheet = Sheet("episode.md", join_front_matter(manuscript.front_matter, "").encode())
    values = {
        "type": sheet.get(["type"]) or "episode",
        "episode_number": manuscript.number,
        "title": manuscript.title or None,
        "story_date": manuscript.story_date and str(manuscript.story_date),
        "flashback": manuscript.flashback or (sheet.get(["flashback"]) and False),
        "notation": None if manuscript.notation is Notation.AUTO else manuscript.notation.value,
    }
    for key, value in values.items():
        if value != sheet.get([key]):
            sheet.put([key], value)
    sheet.body = manuscript.source
    return sheet.dump()


def unused_path(path: str, files: Container[str]) -> str:
    whole = PurePosixPath(path)
    others = (str(whole.with_stem(f"{whole.stem}-{number}")) for number in count(2))
    return next(other for other in others if other not in files) if path in files else path
