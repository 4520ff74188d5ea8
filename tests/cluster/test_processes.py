from tests.support.playing import REPLY
from tests.support.services import eventually
from tests.support.sites import query, started_together

TWICE = "SELECT app, name FROM django_migrations GROUP BY app, name HAVING count(*) > 1"


def test_two_servers_that_start_together_migrate_postgresql_once(cluster, visitors):
    assert cluster.postgres.query(TWICE) == []
    assert [visitors.guest(site).attempt("/healthz")[0] for site in (cluster.east, cluster.west)] == [
        200,
        200,
    ]


def test_two_servers_that_start_together_migrate_sqlite_once(tmp_path, visitors):
    with started_together(tmp_path) as sites:
        assert query(sites[0], TWICE) == []
        assert [visitors.guest(site).attempt("/healthz")[0] for site in sites] == [200, 200]


def test_a_process_that_dies_and_starts_again_leaves_play_on_the_other_alone(cluster, visitors):
    player = visitors.guest(cluster.east)
    run = player.start_run()
    line = player.connect(run)
    _, [(_, speaker), (_, listener)] = visitors.guest(cluster.east).start_duel(visitors.guest(cluster.east))
    line.open(1)

    cluster.west.stop()
    try:
        speaker.send("reply", turn=1, text=REPLY)
        listener.duel(turn=2, is_yours=True)
    finally:
        cluster.west.start()
    cluster.settle()

    assert not line.answer(1)["timed_out"]
    assert [frame["type"] for frame in line.frames].count("snapshot") == 1
    assert "paused" not in [frame["duel"]["status"] for frame in listener.frames if "duel" in frame]


def test_a_turn_whose_process_died_is_held_by_the_other_and_not_timed_out(cluster, visitors):
    player = visitors.guest(cluster.west)
    run = player.start_run(seconds=3)
    player.connect(run).open(1)
    cluster.west.stop()
    try:
        settled = "SELECT status FROM game_turn WHERE run_id = %s AND number = 1 AND status != 'open'"
        assert eventually(lambda: cluster.postgres.query(settled, run.split("/")[-2])) == [("held",)]
        assert player.at(cluster.east).connect(run).first["turns"][0]["interrupted"]
    finally:
        cluster.west.start()
        cluster.settle()
