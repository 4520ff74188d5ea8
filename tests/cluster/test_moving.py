import json
import os
from urllib.parse import urlsplit

import pytest

from tests.support.commands import convdash
from tests.support.playing import REPLY
from tests.support.services import Postgres, eventually
from tests.support.sites import query, site_in
from tests.support.writing import sample_files, unzipped

DUMP = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    rows = [{k: v.hex() if isinstance(v, bytes | memoryview) else v for k, v in row.items()}
            for row in model._base_manager.values()]
    print(json.dumps([model._meta.label, sorted(json.dumps(it, default=str, sort_keys=True) for it in rows)]))
"""


@pytest.fixture
def postgres():
    with Postgres() as postgres:
        yield postgres


def every_row(folder, **environment):
    _, output, _ = convdash("shell", "--no-imports", "--command", DUMP, data_dir=folder, **environment)
    return dict(map(json.loads, output.splitlines()))


def test_a_site_moves_to_postgresql_with_every_row_and_goes_on(tmp_path, postgres, visitors):
    files = sample_files(**{"assets/map.png": b"\x89PNG\0" + os.urandom(4096)})
    with site_in(tmp_path, worker=True) as site:
        player = visitors.member(site)
        work, run, room = player.import_vault(files), player.start_run(), player.open_room()
        play, talk = player.connect(run), player.connect(room)
        play.open(1)
        xp = play.answer(1)["xp"]
        talk.say("引っ越す前😀", "key")
        talk.hear("引っ越す前😀")
        _, [(_, speaker), _] = player.start_duel(visitors.guest(site))
        speaker.send("reply", turn=1, text=REPLY)
        speaker.duel(turn=2)
        eventually(lambda: query(site, "SELECT DISTINCT status FROM manuscripts_review") == [("done",)])
        eventually(lambda: not query(site, "SELECT 1 FROM manuscripts_survey WHERE status != 'done'"))
    query(site, "DELETE FROM progress_level WHERE number = (SELECT max(number) FROM progress_level)")

    def move():
        return convdash("move_to_postgres", data_dir=tmp_path, DATABASE_URL=postgres.url)

    query(site, "UPDATE eavesdrop_room SET name = ?", "長" * 51)
    code, _, errors = move()
    assert "a row of eavesdrop_room was refused" in errors
    assert (code, postgres.query("SELECT 1 FROM players_player")) == (2, [])
    query(site, "UPDATE eavesdrop_room SET name = '短い'")

    before = every_row(tmp_path)
    assert move() == (
        0,
        f"Copied {sum(map(len, before.values()))} rows. Keep DATABASE_URL set, and start the site.\n",
        "",
    )
    assert every_row(tmp_path, DATABASE_URL=postgres.url) == before
    code, _, errors = move()
    assert (code, "has players already" in errors) == (2, True)

    with site_in(tmp_path, DATABASE_URL=postgres.url) as site:
        player = player.at(site)
        assert postgres.query("SELECT count(*) FROM progress_level") == [(len(before["progress.Level"]),)]
        with player.opener.open(f"{site.url}{urlsplit(work).path}export/") as export:
            assert unzipped(export.read()) == files
        play = player.connect(run)
        play.open(2)
        xp += play.answer(2)["xp"]
        assert player.xp() == xp
        assert visitors.member(site).start_run()
