"""Getting at a work's files, within the limits."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from convdash.archives import MOST_FILES, PASSED_OVER, ArchiveError, Fault, is_zip, read_zip
from convdash.japanese.decoding import DecodingError, decode
from manuscripts.text.reading import tidy
from manuscripts.vault.errors import UnreadableError

MOST_CHARACTERS = 2_000_000
MEGABYTES = 50
MOST_BYTES = MEGABYTES * 1024 * 1024

Files = dict[str, bytes]
"""By path, with forward slashes."""


def read_text(path: str, data: bytes) -> str:
    if len(data) > 4 * MOST_CHARACTERS + 4:
        raise UnreadableError(path, "too-long", limit=MOST_CHARACTERS)
    try:
        return checked_text(path, decode(data))
    except DecodingError as error:
        cause = "not-text" if error.form else "encoding"
        raise UnreadableError(path, cause, form=error.form, line=error.line) from None


def checked_text(path: str, text: str) -> str:
    if len(text := tidy(text)) > MOST_CHARACTERS:
        raise UnreadableError(path, "too-long", limit=MOST_CHARACTERS)
    return text


def holds_a_vault(path: str, data: bytes) -> bool:
    """A Word document is a zip too."""
    return path.lower().endswith(".zip") or (is_zip(data) and not path.lower().endswith(".docx"))


def files_in_zip(path: str, data: bytes) -> Files:
    try:
        return read_zip(data, limit=MOST_BYTES)
    except ArchiveError as error:
        place = f"{path}: {error.member}" if error.member else path
        raise UnreadableError(place, error.fault.name, megabytes=MEGABYTES) from None


def read_file(path: Path, *, room: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(room + 1)
    except OSError as error:
        raise UnreadableError(str(path), "system", reason=error.strerror) from None
    if len(data) > room:
        raise UnreadableError(str(path), Fault.TOO_BIG.name, megabytes=MEGABYTES)
    return data


def files_in_folder(folder: Path) -> Files:
    """Only what a review reads: a folder's pictures count against no limit."""
    files, room = {}, MOST_BYTES
    for path in _walk(folder):
        if path.suffix.lower() in (".md", ".txt", ".docx", ".yaml", ".yml") and path.is_file():
            name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
            files[name] = read_file(path, room=room)
            room -= len(files[name])
        if len(files) > MOST_FILES:
            raise UnreadableError(str(folder), Fault.TOO_MANY.name)
    return files


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise UnreadableError(error.filename, "system", reason=error.strerror)

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(set(folders) - PASSED_OVER)
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith(("._", "~$")))
