import io
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache.backends.locmem import LocMemCache
from django.core.management import call_command
from django.test import Client
from rest_framework.request import Request

from convdash.api.throttling import RequestThrottle
from convdash.players.tokens import make_token
from game.api import catalog
from game.models import Rulebook
from tests.support.playing import REPLY, finish, member, play_turn, start, total_xp

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("today")]

BOARD = "/api/v1/leaderboards/xp-all/"
PRIVATE = ["/api/v1/me/", "/api/v1/me/statistics/", "/api/v1/me/achievements/", "/api/v1/me/runs/"]
TURN = {"line": "猫を飼い始めたんだ", "reply": "いいなあ！名前は？"}


@pytest.fixture
def bearer(owner):
    return Client(headers={"authorization": f"Bearer {make_token(owner, 'tests')}"})


def error_of(response):
    [(name, error)] = response.json().items()
    assert (name, set(error)) == ("error", {"code", "message", "fields"})
    return response.status_code, error["message"]


def test_anyone_can_follow_each_boards_url_and_learns_nothing_private(client, owner):
    finish(start(owner))
    boards = client.get("/api/v1/leaderboards/").json()["results"]
    answers = {board["slug"]: client.get(board["url"]) for board in boards}

    assert len(answers) == 29
    [entry] = answers["best-casual-sprint-week"].json()["results"]
    assert entry == {"rank": 1, "name": "あおい", "value": 84, "achieved_at": "2026-04-08T12:00:40+09:00"}
    assert not [answer for answer in answers.values() if "aoi" in answer.text]


@pytest.mark.parametrize(
    ("path", "slug"), [("modes", "first-meeting"), ("characters", "akari"), ("achievements", "first-run")]
)
def test_anyone_can_read_the_catalogue(client, path, slug):
    assert client.get(f"/api/v1/{path}/").json()["results"][0]["slug"] == slug


def test_pages_link_to_each_other_and_each_holds_the_players_own_rank(bearer, owner):
    for player, quality in [(member("a"), 100), (member("b"), 90), (owner, 80)]:
        finish(start(player), quality)
    first = bearer.get(BOARD, {"page_size": 2}).json()
    second = bearer.get(first["next"]).json()
    assert [entry["rank"] for entry in first["results"] + second["results"]] == [1, 2, 3]
    assert (first["count"], first["me"]["rank"], second["next"]) == (3, 3, None)


def test_an_etag_saves_the_body_until_the_board_changes(client, owner):
    etag = {"if-none-match": client.get(BOARD)["ETag"]}
    assert client.get(BOARD, headers=etag).status_code == 304
    finish(start(owner))
    assert client.get(BOARD, headers=etag).json()["count"] == 1


def test_other_sites_may_read_the_public_boards_and_nothing_private(bearer):
    origin = {"origin": "https://elsewhere.example"}
    assert bearer.get(BOARD, headers=origin)["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in bearer.get("/api/v1/me/", headers=origin)


def test_a_throttled_client_is_told_when_to_return_whatever_address_it_claims(client, bearer, settings):
    settings.API_REQUESTS_A_MINUTE = 2
    answers = [client.get(BOARD, headers={"x-forwarded-for": f"127.0.0.{n}"}) for n in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 60
    assert "throttled" in error_of(answers[-1])[1]
    assert bearer.get(BOARD).status_code == 200


def test_requests_that_come_together_are_all_counted(rf, settings, monkeypatch):
    settings.API_REQUESTS_A_MINUTE = 3
    together, read = threading.Barrier(8, timeout=10), LocMemCache.get
    request = Request(rf.get(BOARD))

    def read_and_wait_for_the_others(*args, **kwargs):
        found = read(*args, **kwargs)
        together.wait()
        return found

    monkeypatch.setattr(LocMemCache, "get", read_and_wait_for_the_others)
    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(lambda _: RequestThrottle().allow_request(request, None), range(8))) == 3


def test_a_token_reads_its_owners_profile_statistics_and_runs(bearer, owner, stranger):
    finished, playing, theirs = finish(start(owner)), start(owner, "pinch-recovery"), finish(start(stranger))
    play_turn(playing)

    assert bearer.get("/api/v1/me/").json()["username"] == "aoi"
    statistics = bearer.get("/api/v1/me/statistics/").json()
    assert (statistics["xp"], statistics["level"]["number"], statistics["streak"]) == (1254, 2, 1)
    for query in ({"mode": "casual-sprint"}, {"status": "finished"}):
        assert [run["id"] for run in bearer.get("/api/v1/me/runs/", query).json()["results"]] == [
            str(finished.pk)
        ]
    assert [turn["reply"] for turn in bearer.get(f"/api/v1/me/runs/{playing.pk}/").json()["turns"]] == [REPLY]
    assert error_of(bearer.get(f"/api/v1/me/runs/{theirs.pk}/"))[0] == 404


@pytest.mark.parametrize("path", [*PRIVATE, "/api/v1/score/"])
def test_private_routes_take_neither_a_session_nor_a_banned_players_token(owner_client, bearer, owner, path):
    assert error_of(owner_client.get(path))[0] == 401
    owner.is_active = False
    owner.save()
    assert error_of(bearer.get(path)) == (401, "This token is unknown or has been revoked.")


@pytest.mark.parametrize(
    "header", ["Bearer", "Basic YTpi", "Bearer a b", "Bearer cd_nothing", "Bearer \xff\x00", " "]
)
def test_a_bad_token_is_refused_even_on_a_public_route(client, header):
    status, message = error_of(client.get(BOARD, headers={"authorization": header}))
    assert (status, "token" in message.lower()) == (401, True)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        (f"{BOARD}?page=0", 400, "page"),
        (f"{BOARD}?page=two", 400, "page"),
        (f"{BOARD}?page={10**30}", 404, "no page"),
        (f"{BOARD}?page_size=101", 400, "page_size"),
        (f"{BOARD}?date=2026-02-30", 400, "date"),
        (f"{BOARD}?season=1", 404, "no season 1"),
        (f"/api/v1/leaderboards/combo/?season={10**30}", 404, "no season"),
        ("/api/v1/leaderboards/%00/", 404, "no such leaderboard"),
        ("/api/v1/me/runs/?status=won", 400, "status"),
        ("/api/v1/me/runs/?mode=easy", 404, "no such mode"),
        ("/api/v1/me/runs/?mode=%00", 400, "mode"),
        ("/api/v1/me/runs/7/", 404, "no such address"),
    ],
)
def test_a_bad_request_names_its_cause(bearer, path, status, cause):
    found, message = error_of(bearer.get(path))
    assert (found, cause in message) == (status, True)


def test_our_own_fault_has_the_same_shape(client, monkeypatch):
    monkeypatch.setattr(catalog.ModesView, "list", lambda *args: 1 / 0)
    assert error_of(client.get("/api/v1/modes/")) == (500, "A server error occurred.")


def test_a_reply_is_scored_by_the_sites_rules_and_earns_nothing(bearer, owner):
    Rulebook.objects.update(s_minimum=4, a_minimum=3, b_minimum=2, c_minimum=1)
    body = TURN | {"mode": "freetalk-hell", "seconds": 12}
    result = bearer.post("/api/v1/score/", body, content_type="application/json").json()
    assert (result["speed"], result["grade"], result["judge"], total_xp(owner.pk)) == (50, "S", "embedded", 0)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"line": "はい"}, "reply"),
        (TURN | {"limit": 0}, "limit"),
        (TURN | {"seconds": True}, "seconds"),
        ([TURN], "object"),
        ("{", "JSON"),
        ("[" * 100_000, "nested"),
        (TURN | {"reply": "あ" * 5_000_000}, "large"),
    ],
    ids=range(7),
)
def test_a_bad_body_names_its_cause(bearer, body, cause):
    status, message = error_of(bearer.post("/api/v1/score/", body, content_type="application/json"))
    assert (status, cause in message) == (400, True)


def test_the_document_is_valid_and_covers_every_route(client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())
    assert {*PRIVATE, "/api/v1/leaderboards/{slug}/", "/api/v1/score/"} <= set(
        client.get("/api/v1/schema/").json()["paths"]
    )
