import pytest

from tests.support.endpoint import USAGE, FakeEndpoint
from tests.support.sites import running_cluster

NEW_PLAYERS, REQUESTS = 4, 6


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    endpoint = FakeEndpoint()
    limits = {
        "CONVDASH_NEW_PLAYERS_AN_HOUR": str(NEW_PLAYERS),
        "CONVDASH_API_REQUESTS_A_MINUTE": str(REQUESTS),
        "CONVDASH_PLAYER_DAILY_TOKENS": str(USAGE["total_tokens"]),
    }
    with running_cluster(
        tmp_path_factory.mktemp("cluster"), OPENAI_BASE_URL=endpoint.url, **limits
    ) as cluster:
        yield cluster
    endpoint.stop()


@pytest.fixture(autouse=True)
def _nothing_counted(cluster):
    cluster.redis.forget_counts()


def test_new_players_are_counted_across_processes(cluster, visitors):
    sites = (cluster.east, cluster.west) * 3
    statuses = [visitors.guest(site).attempt("/runs/", {})[0] for site in sites]
    assert statuses == [200] * NEW_PLAYERS + [429] * 2


def test_api_requests_are_counted_across_processes(cluster, visitors):
    sites = (cluster.east, cluster.west) * 4
    statuses = [visitors.guest(site).attempt("/api/v1/modes/")[0] for site in sites]
    assert statuses == [200] * REQUESTS + [429] * 2


def test_tokens_spent_on_one_process_count_on_the_other(cluster, visitors):
    cluster.postgres.query("UPDATE game_rulebook SET judge_deadline = 30 RETURNING 1")
    player = visitors.member(cluster.east)
    run = player.start_run()
    line = player.connect(run)
    line.open(1)
    first = line.answer(1)
    line.turn(2, "held")

    line = player.at(cluster.west).connect(run)
    line.open(2)
    second = line.answer(2)
    assert (first["judge"], second["judge"], second["fallback"]) == ("llm", "embedded", "capped")
