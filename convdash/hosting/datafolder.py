"""The folder that holds a site's SQLite file, secret key and uploads."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def prepare(folder: Path) -> None:
    """Create the folder, private to this user, and prove that it can be written."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"cannot write to the data folder {folder} ({cause}); set CONVDASH_DATA_DIR to another"
        ) from error


def secret_key(folder: Path) -> str:
    """The site's key, generated the first time that anything needs it."""
    path = folder / "secret_key"
    if not path.exists():
        prepare(folder)
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, so two processes starting together agree on one key.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise ImproperlyConfigured(f"the secret key in {path} is empty; delete the file to get a new one")
