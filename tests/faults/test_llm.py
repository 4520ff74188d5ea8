import os
import signal
import socket
import struct
import threading
from uuid import UUID

import pytest

from tests.support.endpoint import LINE, VERDICT, FakeEndpoint, says, streams
from tests.support.playing import REPLY
from tests.support.services import PATIENCE, eventually, is_listening, stopped
from tests.support.sites import query, site_in


@pytest.fixture(scope="module")
def endpoint():
    endpoint = FakeEndpoint()
    yield endpoint
    endpoint.stop()


@pytest.fixture(scope="module")
def site(tmp_path_factory, endpoint):
    with site_in(tmp_path_factory.mktemp("site"), OPENAI_BASE_URL=endpoint.url) as site:
        query(site, "UPDATE game_rulebook SET judge_deadline = 10")
        yield site


@pytest.fixture
def player(site, visitors, endpoint):
    endpoint.on_ask, endpoint.on_stream = says(VERDICT), streams(LINE)
    return visitors.member(site)


def reply_to_a_slow_judge(line, endpoint):
    """Returns once the judge has been asked, with the event that lets it answer."""
    asked, may_answer = threading.Event(), threading.Event()

    def respond(handler):
        asked.set()
        may_answer.wait(PATIENCE)
        says(VERDICT)(handler)

    endpoint.on_ask = respond
    line.open(1)
    line.send("reply", turn=1, text=REPLY)
    line.turn(1, "judging")
    assert asked.wait(PATIENCE)
    return may_answer


def test_a_line_cut_off_mid_stream_gives_way_to_the_embedded_one(player, endpoint):
    asked_for, seen = threading.Event(), threading.Event()

    def break_off(handler):
        streams(asked_for, LINE[:7], seen, finish=None)(handler)
        handler.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        os.close(handler.connection.detach())  # A reset, as from a peer that has crashed.

    endpoint.on_stream = break_off
    line = player.connect(player.start_run())
    line.open(1)
    result = line.answer(1)
    line.send("next", turn=2)
    line.send("draft")
    assert line.error() == "malformed"  # So the frame before it has been taken.
    asked_for.set()
    assert line.until(lambda frame: frame["type"] == "writing")["text"] == LINE[:7]
    seen.set()

    turn = line.turn(2, "open")
    assert (turn["partner"], turn["partner_fallback"]) == ("embedded", "error")
    assert not turn["line"].startswith(LINE[:7])
    assert (result["judge"], player.xp()) == ("llm", result["xp"])


def test_a_reply_being_judged_when_the_server_is_killed_is_scored_once(site, player, endpoint):
    run = player.start_run()
    may_answer = reply_to_a_slow_judge(player.connect(run), endpoint)
    with stopped(site):
        may_answer.set()

    paid = "SELECT 1 FROM game_turn WHERE run_id = ? AND number = 2"
    eventually(lambda: query(site, paid, UUID(run.split("/")[-2]).hex))
    turn = player.connect(run).first["turns"][0]
    assert (turn["reply"], turn["result"]["timed_out"], player.xp()) == (REPLY, False, turn["result"]["xp"])


def test_sigterm_stops_accepting_finishes_the_turn_and_sends_clients_elsewhere(site, player, endpoint):
    run = player.start_run()
    talk, line = player.connect(player.open_room()), player.connect(run)
    may_answer = reply_to_a_slow_judge(line, endpoint)

    site.process.send_signal(signal.SIGTERM)
    try:
        assert (talk.close_code(), is_listening(site.port)) == (4503, False)
        may_answer.set()
        assert line.turn(1, "scored")["result"]["judge"] == "llm"
        assert (line.close_code(), site.process.wait(PATIENCE)) == (4503, 0)
    finally:
        site.stop()
        site.start()
    assert [turn["status"] for turn in player.connect(run).first["turns"]] == ["scored", "held"]


def test_sigterm_does_not_wait_for_ever(site, player, endpoint):
    query(site, "UPDATE game_rulebook SET judge_deadline = 60")
    line = player.connect(player.start_run())
    query(site, "UPDATE game_rulebook SET judge_deadline = 10")
    may_answer = reply_to_a_slow_judge(line, endpoint)

    site.process.send_signal(signal.SIGTERM)
    try:
        assert (line.close_code(), site.process.wait(PATIENCE)) == (4503, 0)
        assert line.frames[-1]["turns"][0]["status"] == "judging"
    finally:
        may_answer.set()
        site.stop()
        site.start()
