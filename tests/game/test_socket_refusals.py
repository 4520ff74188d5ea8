import json

import pytest
from django.contrib.sessions.models import Session

from convdash.players.models import Player
from convdash.sockets.revocation import close_revoked
from game.models import Turn
from tests.support.playing import start


@pytest.fixture
def run(tabs, owner):
    return start(owner)


@pytest.fixture
async def tab(tabs, run, owner):
    tab = await tabs.connect(run, owner)
    await tab.open(1)
    return tab


def reply(text, turn=1):
    return json.dumps({"type": "reply", "turn": turn, "text": text})


async def test_bad_frames_are_refused_by_cause_and_the_run_goes_on(tab):
    for frame, code, cause in [
        (reply(""), "empty", "Type a reply"),
        (reply(" \u3000\u200b\n"), "empty", "Type a reply"),
        (reply("あ" * 501), "too_long", "501"),
        (reply("まだ先の話", turn=2), "not_open", "not waiting"),
        (reply(7), "malformed", "text"),
        (reply("はい", turn=10**30), "malformed", "turn"),
        (reply("\ud800"), "malformed", "JSON"),
        ('{"type": "next", "turn": 1}', "not_held", "not waiting"),
        ('{"type": "win"}', "malformed", "win"),
        ("{", "malformed", "JSON"),
        ("[" * 5000, "malformed", "JSON"),
        ("null", "malformed", "object"),
        (b"\x00\x01", "malformed", "binary"),
    ]:
        await tab.send_to(**{"bytes_data" if isinstance(frame, bytes) else "text_data": frame})
        error = await tab.error()
        assert error["code"] == code
        assert cause in error["message"]

    assert (await tab.answer(1, "😀" * 500))["speed"] == 100


async def test_too_much_text_at_the_deadline_is_cut_and_not_lost(tab):
    await tab.answer(1, "あ" * 600, at_deadline=True)
    assert (await Turn.objects.aget(number=1)).reply == "あ" * 500


async def test_a_flood_is_refused_and_then_cut_off_with_the_run_intact(tabs, tab, run, owner):
    for _ in range(120):
        await tab.say("shown", 1)
    assert (await tab.error())["code"] == "too_fast"
    assert await tab.close_code() == 4429
    assert (await tabs.connect(run, owner)).first["turns"][0]["status"] == "open"


async def test_a_burst_is_forgiven_with_time(tab, clock):
    for _ in range(40):
        await tab.say("shown", 1)
    assert (await tab.error())["code"] == "too_fast"
    clock.advance(1)
    assert (await tab.answer(1))["seconds"] == 1


async def test_a_stranger_and_a_visitor_find_nothing(tabs, run, stranger):
    for player in (stranger, None):
        tab = await tabs.connect(run, player)
        await tab.say("next", 1)
        assert (tab.first["code"], await tab.close_code()) == ("not_found", 4404)
    await tabs.close()
    assert (await Turn.objects.aget()).status == "held"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://testserver:81", "null", "http://["])
async def test_a_foreign_origin_is_refused(tabs, run, owner, origin):
    tab = await tabs.connect(run, owner, origin=origin)
    assert (tab.first["code"], await tab.close_code()) == ("foreign_origin", 4403)


async def test_markup_stays_text_and_control_codes_are_dropped(tab):
    await tab.say("reply", 1, text="<img src=x>すごい\x00ね\u202e {{ turn }}")
    turn = await tab.turn(1, "scored")
    assert turn["reply"] == "<img src=x>すごいね {{ turn }}"
    assert "<img" not in turn["html"]
    assert "&lt;" in turn["html"]


async def test_a_reply_that_is_not_japanese_is_told_so(tab):
    assert "Japanese" in (await tab.answer(1, "That sounds great, tell me more!"))["advice"]


@pytest.mark.parametrize("ending", ["logout", "ban"])
async def test_an_open_socket_is_closed_after_a_logout_or_a_ban(tab, clock, ending):
    await tab.answer(1)
    await (Session.objects.all().adelete() if ending == "logout" else Player.objects.aupdate(is_active=False))
    await close_revoked(clock.now())
    assert ((await tab.error())["code"], await tab.close_code()) == ("logged_out", 4401)
    assert (await Turn.objects.aget(number=2)).status == "held"


async def test_a_run_deleted_with_its_account_is_reported_as_gone(tab, owner):
    await owner.adelete()
    await tab.say("reply", 1, text="まだいますか？")
    assert ((await tab.error())["code"], await tab.close_code()) == ("not_found", 4404)
