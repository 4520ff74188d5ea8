import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session

from convdash.llm.models import Call
from game.judges import embedded
from game.judges.verdict import Exchange
from game.models import Duel
from tests.support.duelling import seat, state
from tests.support.endpoint import hangs, sends
from tests.support.playing import REPLY, member
from tests.support.sockets import PATIENCE

ANSWER = "私は甘いものが大好き！最近はプリンにはまってるよ。甘いものは好き？"


async def test_the_opening_line_and_the_clock_wait_until_both_are_ready(tabs, clock, owner, stranger):
    duel = await sync_to_async(seat)(owner, stranger)
    first, second = await tabs.connect(duel, owner), await tabs.connect(duel, stranger)
    await first.send_json_to({"type": "ready"})
    waiting = (await state(second, opponent={"is_ready": True}))["duel"]
    assert (waiting["status"], waiting["opening"], waiting["remaining"]) == ("seated", None, None)

    clock.advance(20)
    await second.send_json_to({"type": "ready"})
    begun = (await state(first, status="playing"))["duel"]
    assert (begun["opening"], begun["remaining"], begun["is_yours"]) == (duel.topic.opening, 30, True)


async def test_each_line_is_judged_as_a_reply_to_the_last_and_both_see_both_scores(table):
    duel, first, second = table
    await first.say("reply", 1, text=ANSWER)
    assert (await state(second, turn=2))["duel"]["is_yours"]
    await second.say("reply", 2, text=REPLY)
    mine, theirs = await state(first, turn=3), await state(second, turn=3)

    verdict = embedded.judge(Exchange(ANSWER, REPLY, (duel.topic.opening,), "en"))
    assert theirs["lines"][1]["result"]["breakdown"] == verdict.aspects.as_dict()
    points = [line["points"] for line in mine["lines"]]
    assert [mine["you"]["points"], mine["opponent"]["points"]] == points
    assert [theirs["opponent"]["points"], theirs["you"]["points"]] == points
    assert theirs["lines"][1]["result"]["advice"] == verdict.advice
    assert verdict.advice not in str(mine["lines"][1])


async def test_the_server_times_a_reply_and_refunds_the_lag(table, clock):
    _, first, _ = table
    clock.advance(0.3)
    await first.say("shown", 1)
    await first.say("reply", 1, text="")
    assert (await first.error())["code"] == "empty"
    clock.advance(24)
    await first.say("reply", 1, text=ANSWER)
    result = (await state(first, turn=2))["lines"][0]["result"]
    assert (result["seconds"], result["speed"]) == (24, 80)


async def test_a_reply_out_of_turn_or_sent_twice_is_refused(table):
    duel, first, second = table
    await second.say("reply", 1, text=ANSWER)
    assert (await second.error())["code"] == "not_open"
    for _ in range(2):
        await first.say("reply", 1, text=ANSWER)
    assert (await first.error())["code"] == "not_open"
    await state(second, turn=2)
    assert await duel.lines.acount() == 1


async def test_a_silent_turn_passes_to_the_opponent_and_a_second_forfeits(table, clock):
    _, _, second = table
    clock.advance(32)
    [line] = (await state(second, turn=2))["lines"]
    assert (line["text"], line["points"], line["is_dead_end"]) == ("", 2, True)
    await second.say("reply", 2, text=ANSWER)
    await state(second, turn=3)
    clock.advance(32)
    assert (await state(second, ending="silent"))["you"]["result"] == "won"


async def test_typing_is_shown_to_the_opponent_without_its_words(table):
    _, first, second = table
    await first.send_json_to({"type": "typing", "text": "秘密"})
    assert await second.frame() == {"type": "typing"}


async def test_the_llm_judges_when_it_is_configured_on_the_speakers_allowance(llm, table, owner):
    duel, first, second = table
    await Duel.objects.aupdate(judge_deadline=PATIENCE)
    await first.say("reply", 1, text=ANSWER)
    [line] = (await state(second, turn=2))["lines"]
    assert (line["result"]["judge"], line["result"]["quality"], line["points"]) == ("llm", 78, 82)
    assert (llm.data_sent()["line"], llm.data_sent()["reply"]) == (duel.topic.opening, ANSWER)
    assert (await Call.objects.aget()).player_id == owner.pk


@pytest.mark.parametrize(
    ("respond", "deadline", "fallback"), [(hangs, 0.1, "late"), (sends(500, {}), PATIENCE, "error")]
)
async def test_the_embedded_judge_stands_in_for_a_failing_llm(llm, table, respond, deadline, fallback):
    _, first, second = table
    llm.on_ask = respond
    await Duel.objects.aupdate(judge_deadline=deadline)
    await first.say("reply", 1, text=ANSWER)
    after = await state(second, turn=2)
    result = after["lines"][0]["result"]
    assert (result["judge"], result["fallback"], after["duel"]["remaining"]) == ("embedded", fallback, 30)


async def test_a_stranger_and_a_visitor_are_refused(table, tabs):
    for player in (await sync_to_async(member)("third"), None):
        tab = await tabs.connect(table[0], player)
        assert (tab.first["code"], await tab.close_code()) == ("not_found", 4404)


async def test_a_player_who_has_logged_out_cannot_reply(table):
    duel, first, _ = table
    await Session.objects.all().adelete()
    await first.say("reply", 1, text=ANSWER)
    assert await first.close_code() == 4401
    assert not await duel.lines.aexists()


async def test_a_bad_frame_is_refused_and_the_turn_goes_on(table):
    _, first, _ = table
    for frame, code in [({"type": "next"}, "malformed"), ({"type": "reply", "text": "あ" * 501}, "too_long")]:
        await first.send_json_to({"turn": 1, **frame})
        assert (await first.error())["code"] == code
    await first.say("reply", 1, text=ANSWER)
    assert (await state(first, turn=2))["lines"][0]["text"] == ANSWER
