import pytest

from tests.support.playing import REPLY
from tests.support.services import eventually, small_disk
from tests.support.sites import children_of, full_disk, outlast_turn, query, site_in

TEXT = "　ディスクがいっぱいの日に書いた一行。" * 2000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with small_disk(tmp_path_factory.mktemp("disk")) as folder, site_in(folder, worker=True) as site:
        yield site


def test_a_reply_that_cannot_be_stored_is_not_acknowledged_and_not_timed_out(site, visitors):
    player = visitors.member(site)
    run = player.start_run(seconds=3)
    line = player.connect(run)
    line.open(1)
    with full_disk(site):
        line.send("reply", turn=1, text=REPLY)
        assert (line.close_code(), line.frames[-1]["turns"][0]["status"]) == (4503, "open")
        outlast_turn()

    line = player.connect(run)
    assert line.first["turns"][0]["interrupted"]
    line.open(1)
    result = line.answer(1)
    assert (result["timed_out"], player.xp()) == (False, result["xp"])


def test_a_writer_is_told_and_keeps_the_text_and_the_worker_carries_on(site, visitors):
    writer = visitors.member(site)
    editor = f"/works/{writer.call('/me/works/', writer.bearer(), {'title': '島'})['id']}/write/"
    form = {"source": TEXT, "notation": "auto", "review": ""}
    writer.visit(editor, form | {"source": "　いっぱいになる前の一行。"})
    reviews = "SELECT status FROM manuscripts_review"
    eventually(lambda: query(site, reviews) == [("done",)])
    workers = children_of(site, "--attached")
    # A lapsed lease, which the worker will try to renew on the full disk.
    query(
        site, "UPDATE manuscripts_review SET status = 'running', lease_until = datetime('now', '+2 seconds')"
    )

    with full_disk(site):
        status, page = writer.attempt(editor, form)
        outlast_turn()
    assert (status, "保存していません" in page, TEXT in page) == (503, True, True)
    assert query(site, "SELECT count(*) FROM manuscripts_revision") == [(1,)]

    writer.visit(editor, form)
    eventually(lambda: query(site, reviews) == [("done",), ("done",)])
    assert (children_of(site, "--attached"), query(site, "PRAGMA integrity_check")) == (workers, [("ok",)])
