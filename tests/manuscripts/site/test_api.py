import pytest
from django.test import Client

from convdash.players.tokens import make_token
from tests.support.writing import LEAK, run_jobs


def bearer_of(player):
    return Client(headers={"authorization": f"Bearer {make_token(player, 'tests')}"})


@pytest.fixture
def api(owner):
    return bearer_of(owner)


def submit(api, work, **data):
    return api.post(f"/api/v1/me/works/{work}/reviews/", data, content_type="application/json")


def test_a_client_starts_a_work_submits_a_text_and_polls_for_its_report(api):
    work = api.post("/api/v1/me/works/", {"title": "島"}, content_type="application/json").json()["id"]
    accepted = submit(api, work, text="　本《ほん》をを読む。", title="一")
    assert (accepted.status_code, accepted.json()["status"], accepted.json()["report"]) == (
        202,
        "queued",
        None,
    )

    run_jobs()
    report = api.get(accepted["Location"]).json()["report"]
    prose = api.get(f"/api/v1/me/works/{work}/episodes/1/").json()["prose"]
    assert "をを" in [prose[it["start"] : it["end"]] for it in report["findings"]]
    [listed] = api.get(f"/api/v1/me/works/{work}/").json()["episodes"]
    assert (listed["title"], listed["review"], listed["scores"]) == (
        "一",
        accepted.json()["id"],
        report["scores"],
    )


def test_replacing_a_text_needs_the_revision_that_it_replaces(api, work):
    refused = submit(api, work.pk, episode=1, text=f"{LEAK}だ。")
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "conflict")

    accepted = submit(api, work.pk, episode=1, text=f"{LEAK}だ。", revision=1)
    run_jobs()
    review = api.get(accepted["Location"]).json()
    assert (review["revision"], review["report"]["title"]) == (2, "三十七通目")
    assert review["report"]["reviewer"] == {"status": "rejected"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "Give a text"),
        ({"text": "---\na: [\n---\n朝。"}, "line 3: bad YAML"),
        ({"text": "<!-- メモ -->"}, "no prose"),
        ({"text": "朝。", "notation": "latex"}, "notation"),
        ({"text": "---\nepisode_number: 2\n---\n朝。"}, "already an episode 2"),
    ],
)
def test_a_bad_submission_names_its_cause_and_stores_nothing(api, work, data, cause):
    response = submit(api, work.pk, **data)
    assert (response.status_code, work.episodes.count()) == (400, 3)
    assert cause in response.json()["error"]["message"]


def test_works_and_reviews_are_their_owners_alone(work, third, stranger):
    other, base = bearer_of(stranger), f"/api/v1/me/works/{work.pk}/"
    for url in (base, f"{base}episodes/3/", f"/api/v1/me/reviews/{third.review.pk}/"):
        assert (other.get(url).status_code, Client().get(url).status_code) == (404, 401)
    assert submit(other, work.pk, episode=3).status_code == 404
    assert other.get("/api/v1/me/works/").json()["results"] == []
