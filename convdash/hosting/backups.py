"""A SQLite site as one zip: its database, secret key and uploads. Safe while the site is running."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

DATABASE = "convdash.sqlite3"
KEY = "secret_key"
UPLOADS = "uploads"
AUTOMATIC_KEPT = 5


class BackupError(Exception):
    pass


def back_up(target: Path | None = None) -> Path:
    """The file appears whole or not at all, readable by this user alone."""
    target = target or _dated("backup")
    if target.exists():
        raise BackupError(f"{target}: already exists")
    if not _database().exists():
        raise BackupError(f"{_database()}: there is no site here to back up")
    with _explained(target), tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy, packed = Path(folder, DATABASE), Path(folder, "backup.zip")
        _copy_database(_database(), copy)
        with zipfile.ZipFile(
            packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(copy, DATABASE)
            for path in filter(
                Path.is_file, [settings.DATA_DIR / KEY, *(settings.DATA_DIR / UPLOADS).rglob("*")]
            ):
                archive.write(path, path.relative_to(settings.DATA_DIR))
        packed.chmod(0o600)
        with packed.open("rb+") as file:
            os.fsync(file.fileno())
        packed.rename(target)
    return target


def back_up_before(occasion: str) -> Path:
    """Only the last few for each occasion are kept."""
    made = back_up(_dated(f"before-{occasion}"))
    for old in sorted(made.parent.glob(f"before-{occasion}-*.zip"))[:-AUTOMATIC_KEPT]:
        old.unlink()
    return made


def restore(source: Path) -> Path | None:
    """Nothing is touched until the backup has been checked. Returns where the replaced site was put."""
    with _explained(source), tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as name:
        folder = Path(name)
        with zipfile.ZipFile(source) as archive:
            if DATABASE not in archive.namelist():
                raise BackupError(f"{source}: not a ConvDash backup")
            archive.extractall(folder)
        _check(source, folder / DATABASE)
        replaced = _put_aside()
        _copy_database(folder / DATABASE, _database())
        if (folder / UPLOADS).is_dir():
            shutil.copytree(folder / UPLOADS, settings.DATA_DIR / UPLOADS, dirs_exist_ok=True)
        if (folder / KEY).is_file():
            (folder / KEY).chmod(0o600)
            (folder / KEY).replace(settings.DATA_DIR / KEY)
    return replaced


def _database() -> Path:
    if connection.vendor != "sqlite":
        raise BackupError("this is for SQLite sites; use pg_dump and pg_restore with PostgreSQL")
    return Path(connection.settings_dict["NAME"])


def _dated(kind: str) -> Path:
    with _explained(folder := settings.DATA_DIR / "backups"):
        folder.mkdir(exist_ok=True)
    return Path(folder, f"{kind}-{timezone.now():%Y%m%dT%H%M%S.%fZ}.zip")


def _copy_database(source: Path, target: Path) -> None:
    """With SQLite's backup API, since a copy of the file would miss what is in its log."""
    with (
        closing(sqlite3.connect(source, timeout=20)) as old,
        closing(sqlite3.connect(target, timeout=20)) as new,
    ):
        old.backup(new)


def _check(source: Path, database: Path) -> None:
    with closing(sqlite3.connect(database)) as copy:
        if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise BackupError(f"{source}: its database is damaged")
        applied = set(copy.execute("SELECT app, name FROM django_migrations"))
    if unknown := applied - MigrationLoader(None).disk_migrations.keys():
        raise BackupError(f"{source}: made by a newer ConvDash ({'.'.join(min(unknown))}); upgrade first")


def _put_aside() -> Path | None:
    if not (database := _database()).exists():
        return None
    try:
        return back_up_before("restore")
    except BackupError as error:
        if getattr(error.__cause__, "sqlite_errorname", "") not in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise
    damaged = _dated("damaged").with_suffix("")
    damaged.mkdir()
    for file in database.parent.glob(f"{database.name}*"):
        shutil.move(file, damaged)
    return damaged


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, sqlite3.Error, zipfile.BadZipFile, zlib.error) as error:
        raise BackupError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
