import json
import socket
import stat
from urllib.request import ProxyHandler, build_opener

import pytest
from channels.layers import InMemoryChannelLayer

from convdash.benchmarking.browser import Browser
from convdash.hosting.scratch import ScratchSite
from convdash.sockets.consumer import LONGEST_FRAME
from game.benchmarks.client import exchange, reaches
from tests.support.commands import convdash
from tests.support.sites import NEVER_BUSY, site_in

fetch = build_opener(ProxyHandler({})).open


def test_a_new_site_serves_pages_and_static_files_and_keeps_its_key(tmp_path):
    folder = tmp_path / "データ" / "site"
    with ScratchSite(folder) as site:
        with fetch(f"{site.url}/healthz") as probe:
            assert json.load(probe) == {"database": "ok", "layer": "ok"}
        with fetch(f"{site.url}/") as home, fetch(f"{site.url}/static/admin/css/base.css") as styles:
            assert "雑談スプリント" in home.read().decode()
            assert styles.headers.get_content_type() == "text/css"
            assert styles.headers["X-Content-Type-Options"] == "nosniff"
        key = (folder / "secret_key").read_text()
        site.stop()
        site.start()
    assert (folder / "secret_key").read_text() == key
    assert stat.S_IMODE((folder / "secret_key").stat().st_mode) == 0o600


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, errors = convdash("serve", "--port", port, data_dir=tmp_path)
    assert (code, errors) == (2, f"convdash: port {port} is already in use; choose another with --port\n")


@pytest.mark.parametrize(
    ("file", "folder", "environment", "cause"),
    [
        ("file", "file/site", {}, "cannot write to the data folder"),
        ("convdash.sqlite3", ".", {}, "not a database"),
        (
            "file",
            ".",
            {"CONVDASH_SITE_DAILY_TOKENS": "many"},
            "CONVDASH_SITE_DAILY_TOKENS must be a whole number",
        ),
        ("file", ".", {"OPENAI_BASE_URL": "localhost:11434"}, "OPENAI_BASE_URL must start with"),
    ],
)
def test_a_bad_set_up_gets_one_line(tmp_path, file, folder, environment, cause):
    (tmp_path / file).write_text("This is neither a folder nor a database. " * 9)
    code, _, errors = convdash("serve", "--port", 0, data_dir=tmp_path / folder, **environment)
    assert (code, len(errors.splitlines())) == (2, 1)
    assert cause in errors


def test_a_staff_account_can_be_made_before_the_first_serve(tmp_path):
    arguments = ["createsuperuser", "--noinput", "--username", "staff", "--email", ""]
    assert convdash(*arguments, data_dir=tmp_path) == (0, "Superuser created successfully.\n", "")


@pytest.mark.django_db
def test_the_probe_fails_when_the_layer_does(client, monkeypatch):
    monkeypatch.setattr(InMemoryChannelLayer, "send", lambda *args: 1 / 0)
    probe = client.get("/healthz")
    assert (probe.status_code, probe.json()) == (503, {"database": "ok", "layer": "failed"})


def test_the_turns_benchmark_plays_real_turns(tmp_path):
    options = ["--players", 2, "--seconds", 4, "--format", "json"]
    code, output, _ = convdash("bench", "turns", *options, data_dir=tmp_path / "x", **NEVER_BUSY)
    figures = json.loads(output)
    assert (code, figures["errors"], list(tmp_path.iterdir())) == (0, 0, [])
    assert figures["turns"] > 0
    assert figures["p95_ms"] > 0


def test_the_leaderboards_benchmark_ranks_its_player_in_a_crowd(tmp_path):
    options = ["--players", 30, "--requests", 1, "--runs", 1, "--format", "json"]
    figures = json.loads(convdash("bench", "leaderboards", *options, data_dir=tmp_path)[1])
    assert (figures["players"], figures["turns"], figures["own_rank"]) == (30, 300, 30)
    assert figures["turn_ratio"] > 0


async def test_a_long_run_can_be_rejoined_though_its_snapshot_is_larger_than_a_clients_frame(tmp_path):
    with site_in(tmp_path) as site:
        browser = Browser(site.url)
        run = browser.visit("/runs/", {"mode": "casual-sprint", "turn_count": 15})
        async with browser.socket(run) as tab:
            for turn in range(1, 15):
                await exchange(tab, {"type": "next", "turn": turn}, until=reaches(turn, "open"))
                reply = {"type": "reply", "turn": turn, "text": "😀" * 500}
                await exchange(tab, reply, until=reaches(turn, "scored"))
        async with browser.socket(run) as tab:
            assert len((await tab.recv()).encode()) > LONGEST_FRAME
            await tab.send("x" * (LONGEST_FRAME + 1))
            await tab.wait_closed()
        assert tab.close_code == 4429
