"""A work as a vault zip."""

import io
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from manuscripts.text.prose import Notation
from manuscripts.vault import layout
from manuscripts.vault.documents import join_front_matter
from manuscripts.vault.editing import Sheet
from manuscripts.vault.files import Files
from manuscripts.vault.manuscript import Manuscript, parse_manuscript
from manuscripts.vault.work import number_files


def write_vault(
    folder: str, files: Files, changed: Iterable[Manuscript], unchanged: Sequence[Manuscript] = ()
) -> bytes:
    """``files`` go out byte for byte, but for those that a changed manuscript's ``path`` replaces.

    A file that is numbered by its name or its place can lose that number as others come and go. An
    ``unchanged`` manuscript to which that would happen is written anew, with its number.
    """
    files = dict(files)
    declared = {it.path: _declared_number(it) for it in unchanged}
    while True:
        for manuscript in changed:
            declared.pop(manuscript.path, None)
            path = _make_room(manuscript, files)
            files[path], declared[path] = write_manuscript(manuscript), manuscript.number
        numbers = number_files(declared)
        changed = [
            it for it in unchanged if declared.get(it.path, 0) is None and numbers[it.path] != it.number
        ]
        if not changed:
            return _packed(folder, files)


def _declared_number(manuscript: Manuscript) -> int | None:
    return parse_manuscript(
        manuscript.path, join_front_matter(manuscript.front_matter, ""), Notation.AUTO
    ).number


def _make_room(manuscript: Manuscript, files: Files) -> str:
    """The path at which it is to be written."""
    path = manuscript.path
    if path.lower().endswith(".docx") and path in files:
        # We cannot write a Word file's formatting back, so it moves aside for a Markdown one.
        files[layout.unused_path(layout.ORIGINALS + path, files)] = files.pop(path)
        return layout.unused_path(str(PurePosixPath(path).with_suffix(".md")), files)
    return path or layout.unused_path(f"{layout.EPISODES}ep_{manuscript.number:04}.md", files)


def _packed(folder: str, files: Files) -> bytes:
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
