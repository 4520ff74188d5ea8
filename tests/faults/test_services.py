"""Redis or PostgreSQL goes down, and the servers stay up."""

import subprocess
import sys

import pytest

from tests.support.playing import REPLY
from tests.support.services import eventually, stopped
from tests.support.sites import outlast_turn, running_cluster


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(running):
    running.settle()
    return running


@pytest.mark.parametrize("service", ["redis", "postgres"])
def test_an_outage_times_no_one_out_and_loses_nothing(cluster, visitors, service):
    player, host, guest = (
        visitors.member(cluster.east),
        visitors.guest(cluster.east),
        visitors.guest(cluster.west),
    )
    run, room = player.start_run(seconds=3), host.open_room(guest)
    duel, seats = visitors.guest(cluster.east).start_duel(visitors.guest(cluster.west))
    seats[0][1].send("reply", turn=1, text=REPLY)
    seats[1][1].duel(turn=2)
    talk, play = host.connect(room), player.connect(run)
    talk.say("落ちる前", "before")
    talk.hear("落ちる前")
    play.open(1)
    result = play.answer(1)
    play.open(2)

    with stopped(getattr(cluster, service)):
        talk.say("落ちている間", "during")
        outlast_turn()
        assert visitors.guest(cluster.east).attempt("/healthz")[0] == 503
    for line in (talk, play, *(line for _, line in seats)):
        line.socket.close()
    cluster.settle()

    turns = player.connect(run).first["turns"]
    assert [(turn["status"], turn.get("interrupted")) for turn in turns] == [("scored", None), ("held", True)]
    assert player.xp() == result["xp"]

    talk, other = host.connect(room), guest.connect(room)
    talk.say("落ちている間", "during")
    talk.say("戻った", "after")
    other.hear("戻った")
    stored = [message["text"] for message in guest.connect(room).first["messages"]]
    assert stored == ["落ちる前", "落ちている間", "戻った"]

    lines = [seated.connect(duel) for seated, _ in seats]
    assert lines[0].first["duel"]["status"] == "paused"
    resumed = lines[0].duel(status="playing", turn=2)
    assert (len(resumed["lines"]), resumed["duel"]["remaining"] > 20) == (1, True)


def test_no_socket_is_left_deaf_by_a_redis_that_restarts_at_once(cluster, visitors):
    host = visitors.guest(cluster.east)
    talk = host.connect(host.open_room())
    with stopped(cluster.redis):
        pass
    assert talk.close_code() in (1011, 4503)


def test_pages_and_the_api_answer_without_redis(cluster, visitors):
    with stopped(cluster.redis):
        visitor = visitors.guest(cluster.east)
        assert (visitor.attempt("/runs/", {})[0], visitor.attempt("/api/v1/modes/")[0]) == (200, 200)


def test_a_writer_is_told_that_the_database_is_down_and_the_worker_outlives_it(cluster, visitors):
    writer = visitors.member(cluster.east)
    bearer = writer.bearer()
    work = writer.call("/me/works/", bearer, {"title": "島"})["id"]

    def have_reviewed():
        review = writer.call(f"/me/works/{work}/reviews/", bearer, {"text": "　朝が来た。"})["id"]
        done = "SELECT 1 FROM manuscripts_review WHERE id = %s AND status = 'done'"
        eventually(lambda: cluster.postgres.query(done, review))

    with subprocess.Popen(
        [sys.executable, "-m", "convdash", "worker"], env=cluster.east.environment
    ) as worker:
        try:
            have_reviewed()
            with stopped(cluster.postgres):
                status, page = writer.attempt(
                    f"/works/{work}/write/", {"source": "　夜。", "notation": "auto"}
                )
                assert (status, "本文はこのブラウザに残っています" in page) == (500, True)
            cluster.settle()
            have_reviewed()
        finally:
            worker.terminate()
    assert worker.returncode == 0
