import sqlite3
import stat
import zipfile
from contextlib import closing

import pytest

from convdash.benchmarking.browser import Browser
from convdash.hosting.scratch import ScratchSite
from tests.support.commands import convdash
from tests.support.sites import NEVER_BUSY


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "convdash.sqlite3", timeout=20)) as database, database:
        return database.execute(statement).fetchall()


def players(folder):
    return [name for (name,) in sql(folder, "SELECT username FROM players_player ORDER BY id")]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """A running site with one player, who is only in SQLite's log as yet, and its backup."""
    folder = tmp_path_factory.mktemp("site")
    with ScratchSite(folder, NEVER_BUSY) as site:
        browser = Browser(site.url).sign_up("first")
        (folder / "uploads").mkdir(exist_ok=True)
        (folder / "uploads" / "顔.png").write_bytes(b"portrait")
        code, output, errors = convdash("backup", data_dir=folder)
        assert (code, errors) == (0, "")
        yield site, browser, folder / output.strip()


def test_a_running_site_is_restored_in_place_and_what_it_replaces_is_kept(running):
    site, browser, backup = running
    Browser(site.url).sign_up("second")
    code, output, _ = convdash("restore", backup, data_dir=site.data_dir)

    assert (code, players(site.data_dir)) == (0, ["first"])
    assert "計測" in browser.read("/accounts/")
    [kept] = backup.parent.glob("before-restore-*.zip")
    assert str(kept) in output
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_a_backup_replaces_a_ruined_database_elsewhere_with_its_key_and_uploads(running, tmp_path):
    site, _, backup = running
    (tmp_path / "convdash.sqlite3").write_bytes(b"ruined" * 1000)
    assert convdash("restore", backup, data_dir=tmp_path)[0] == 0
    assert players(tmp_path) == ["first"]
    assert (tmp_path / "secret_key").read_text() == (site.data_dir / "secret_key").read_text()
    assert (tmp_path / "uploads" / "顔.png").read_bytes() == b"portrait"
    assert [path.read_bytes()[:6] for path in tmp_path.glob("backups/damaged-*/convdash.sqlite3")] == [
        b"ruined"
    ]


@pytest.mark.parametrize(
    ("fault", "cause"), [("cut", "not a zip file"), ("newer", "made by a newer ConvDash")]
)
def test_a_bad_backup_is_refused_and_the_site_is_untouched(running, tmp_path, fault, cause):
    site, _, backup = running
    bad = tmp_path / "bad.zip"
    bad.write_bytes(backup.read_bytes()[:5000])
    if fault == "newer":
        with zipfile.ZipFile(backup) as archive:
            archive.extract("convdash.sqlite3", tmp_path)
        sql(tmp_path, "DELETE FROM players_player")
        sql(tmp_path, "INSERT INTO django_migrations (app, name, applied) VALUES ('game', '9999_later', '')")
        with zipfile.ZipFile(bad, "w") as archive:
            archive.write(tmp_path / "convdash.sqlite3", "convdash.sqlite3")
    code, _, errors = convdash("restore", bad, data_dir=site.data_dir)
    assert (code, players(site.data_dir)[:1]) == (2, ["first"])
    assert cause in errors


def test_serve_backs_up_before_it_migrates(running, tmp_path):
    site, _, backup = running
    assert not list(site.data_dir.glob("backups/before-migration-*"))
    with zipfile.ZipFile(backup) as archive:
        archive.extract("convdash.sqlite3", tmp_path)
    assert convdash("migrate", "monitoring", "zero", data_dir=tmp_path)[0] == 0
    with ScratchSite(tmp_path):
        assert sql(tmp_path, "SELECT count(*) FROM monitoring_timing") == [(0,)]

    [kept] = tmp_path.glob("backups/before-migration-*.zip")
    with zipfile.ZipFile(kept) as archive:
        archive.extractall(before := tmp_path / "before")
    assert players(before) == ["first"]
    assert sql(before, "SELECT name FROM sqlite_master WHERE name = 'monitoring_timing'") == []
