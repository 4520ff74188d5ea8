import asyncio
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from eavesdrop.listener import embedded
from eavesdrop.logs import apart
from eavesdrop.logs.digest import make_digest
from eavesdrop.views import replays
from tests.eavesdrop.logs.test_digest import log
from tests.support.clock import START


@pytest.fixture
def upload(client):
    """Without the ``db`` fixture, so that any attempt to store something fails the test."""

    def upload(content, *, language="en", address="127.0.0.1", **fields):
        file = SimpleUploadedFile("chat.txt", content.encode() if isinstance(content, str) else content)
        return client.post(
            "/rooms/replay/",
            {"log": file, **fields},
            headers={"Accept-Language": language},
            REMOTE_ADDR=address,
        )

    return upload


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(replays, "digest_apart", lambda order: asyncio.run(make_digest(order)))


def test_an_uploaded_log_is_replayed_as_text_and_never_cached(upload):
    response = upload("<b>あおい: <script>やあ\nけん: みみ、いる？", name="みみ")
    assert "&lt;script&gt;やあ" in response.text
    assert "<b>あおい" not in response.text
    assert "It was called by name" in response.text
    assert "leaves out" not in response.text
    assert "no-store" in response["Cache-Control"]


def test_an_unreadable_log_is_named_with_its_line_in_the_reader_s_language(upload):
    response = upload("あおい: やあ\n名前のない行", language="ja")
    assert response.status_code == 400
    assert "chat.txt: 2行目: 「名前: 本文」の形になっていません" in response.text


def test_the_page_says_all_that_it_leaves_out(upload, in_process):
    long_message = f'{{"author": "a", "bot": true, "text": "{"あ" * 2001}"}}'.encode()
    page = upload(log(5100, calls=range(200, 1000, 20)) + long_message).text
    assert "Only messages 102 to 5,101 were judged" in page
    assert "only the messages around a time that it spoke" in page
    assert "Only the first 30 times" in page
    assert "line 5101: only the first 2,000 characters" in page
    assert page.count('class="beat spoke"') == 30


def test_a_failing_listener_is_not_passed_off_as_a_quiet_one(upload, in_process, monkeypatch):
    monkeypatch.setattr(embedded, "sit", None)
    page = upload("あおい: やあ\n" * 4).text
    assert "from judging 2 of the messages" in page
    assert "kept quiet throughout" not in page


def test_messages_are_numbered_from_one(upload, in_process):
    page = upload("あおい: いちばんめ\nけん: にばんめ", start=2).text
    assert "Only messages 2 to 2 were judged" in page
    assert ("いちばんめ" in page, "にばんめ" in page) == (False, True)


def test_a_log_that_takes_too_long_is_given_up(upload, monkeypatch):
    monkeypatch.setattr(apart, "WORKING_SECONDS", 0)
    assert "chat.txt: took too long to read" in upload("あおい: やあ").text
    assert not apart._turn.locked()


def test_only_one_log_is_replayed_at_a_time(upload, monkeypatch):
    monkeypatch.setattr(apart, "WAITING_SECONDS", 0)
    with apart._turn:
        response = upload("あおい: やあ")
    assert response.status_code == 503
    assert "Another log is being replayed" in response.text


def test_a_visitor_past_the_hour_s_allowance_is_told_when_to_come_back(
    upload, in_process, client, monkeypatch, today
):
    monkeypatch.setattr(replays, "REPLAYS_AN_HOUR", 2)
    assert upload("").status_code == 400
    assert [upload("あおい: やあ").status_code for _ in range(2)] == [200, 200]

    today(START + timedelta(minutes=10))
    refused = upload("あおい: やあ")
    assert (refused.status_code, refused["Retry-After"]) == (429, "3000")
    assert "Up to 2 logs an hour can be replayed from your network. Try again in 50 min." in refused.text
    assert "1時間に2件までです。50分ほど" in upload("あおい: やあ", language="ja").text
    assert client.get("/rooms/replay/").status_code == 200
    assert upload("あおい: やあ", address="127.0.0.2").status_code == 200

    today(START + timedelta(hours=1))
    assert upload("あおい: やあ").status_code == 200


@pytest.mark.parametrize(
    ("slug", "reasons"),
    [
        ("mix-up", ["misunderstanding"]),
        ("quarrel", ["conflict"]),
        ("question", ["unanswered"]),
        ("banter", []),
    ],
)
def test_each_sample_shows_what_its_title_promises(client, slug, reasons):
    response = client.get(f"/rooms/sample/{slug}/")
    digest = response.context["digest"]
    assert [step.decision.reason for step in digest.moments] == reasons
    assert response.text.count('class="thought') == digest.count


def test_there_is_no_sample_but_those_listed(client):
    assert client.get("/rooms/sample/__init__/").status_code == 404
