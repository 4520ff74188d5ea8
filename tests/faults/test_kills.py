import os
import signal

import pytest

from tests.support.playing import REPLY
from tests.support.services import eventually, stopped
from tests.support.sites import children_of, outlast_turn, query, site_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site"), worker=True) as site:
        yield site


def test_a_killed_server_loses_and_doubles_nothing_and_times_no_one_out(site, visitors):
    scored, thinking, host = visitors.member(site), visitors.guest(site), visitors.guest(site)
    runs, room = [scored.start_run(), thinking.start_run(seconds=3)], host.open_room()
    duel, seats = visitors.guest(site).start_duel(visitors.guest(site))
    talk, play = host.connect(room), scored.connect(runs[0])
    talk.say("落ちる前", "key")
    talk.hear("落ちる前")
    play.open(1)
    thinking.connect(runs[1]).open(1)
    result = play.answer(1)

    with stopped(site):
        outlast_turn()

    play = scored.connect(runs[0])
    play.send("reply", turn=1, text=REPLY)
    assert (play.first["turns"][0]["result"]["total"], play.error()) == (result["total"], "not_open")
    eventually(lambda: len(query(site, "SELECT 1 FROM game_turn WHERE number = 2")) == 1)
    assert scored.xp() == result["xp"]

    [turn] = thinking.connect(runs[1]).first["turns"]
    assert (turn["status"], turn["interrupted"]) == ("held", True)

    talk = host.connect(room)
    talk.say("落ちる前", "key")
    talk.until(lambda frame: frame["type"] == "repeat")
    assert [message["text"] for message in talk.first["messages"]] == ["落ちる前"]

    lines = [player.connect(duel) for player, _ in seats]
    assert lines[0].first["duel"]["status"] == "paused"
    assert lines[0].duel(status="playing", turn=1)["duel"]["remaining"] > 20


def test_a_review_whose_worker_is_killed_is_finished_once_by_the_next(site, visitors):
    writer = visitors.member(site)
    bearer = writer.bearer()
    work = writer.call("/me/works/", bearer, {"title": "長い話"})["id"]
    text = "".join(f"　{n}日目の朝、彼女は港まで歩いて、船が来るのを待った。\n" for n in range(3000))
    [worker] = eventually(lambda: children_of(site, "--attached"))
    review = writer.call(f"/me/works/{work}/reviews/", bearer, {"text": text})["id"]
    reviews = "SELECT status, attempts FROM manuscripts_review"

    eventually(lambda: query(site, reviews) == [("running", 1)])
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: query(site, reviews)[0][0] in ("done", "failed"))

    assert query(site, reviews) == [("done", 2)]
    assert query(site, "SELECT source FROM manuscripts_revision") == [(text,)]
    assert writer.call(f"/me/reviews/{review}/", bearer)["report"]["scores"]


def test_play_goes_on_when_the_engines_process_is_killed_and_another_takes_its_place(site, visitors):
    player = visitors.guest(site)
    play = player.connect(player.start_run())
    play.open(1)
    [sidecar] = eventually(lambda: children_of(site, "convdash.sidecar"))
    os.kill(sidecar, signal.SIGKILL)

    assert play.answer(1)["judge"] == "embedded"
    eventually(lambda: set(children_of(site, "convdash.sidecar")) - {sidecar})
