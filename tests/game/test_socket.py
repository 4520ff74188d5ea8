import asyncio

import pytest
from asgiref.sync import sync_to_async

from convdash.sidecar import SIDECAR
from game import responding
from game.judges import embedded
from game.live.sweeper import sweep
from game.models import Run, Turn
from game.services import turns
from tests.support.clock import START, HandClock, at
from tests.support.playing import REPLY, play_turn, start, total_xp
from tests.support.sockets import settled


@pytest.fixture
def run(tabs, owner):
    return start(owner)


@pytest.fixture
async def tab(tabs, run, owner):
    return await tabs.connect(run, owner)


async def test_a_line_is_held_until_it_is_asked_for(tab, run):
    line = (await run.turns.aget()).line
    assert tab.first["type"] == "snapshot"
    assert line not in str(tab.first)
    opened = await tab.open(1)
    assert (opened["line"], opened["remaining"]) == (line, 25)


async def test_the_clock_runs_from_the_line_and_not_while_feedback_is_read(tab, clock):
    await tab.open(1)
    clock.advance(15)
    first = await tab.answer(1)
    clock.advance(300)
    await tab.open(2)
    clock.advance(2)
    second = await tab.answer(2, "へえ、知らなかった。もっと聞かせて！")

    assert (first["seconds"], first["speed"]) == (15, 93.33)
    assert (second["seconds"], second["speed"]) == (2, 100)
    assert 0 < len(first["advice"]) <= 30
    assert first["comment"]
    assert (first["judge"], first["judge_version"]) == ("embedded", embedded.version())


@pytest.mark.parametrize(("lag", "seconds"), [(0.25, 4), (3, 6.5)])
async def test_measured_lag_is_refunded_up_to_its_cap(tab, clock, lag, seconds):
    await tab.open(1)
    clock.advance(lag)
    await tab.say("shown", 1)
    await tab.say("draft", 1, text="")
    await tab.until(lambda frame: frame["type"] == "hint")
    clock.advance(4)
    assert (await tab.answer(1))["seconds"] == seconds


async def test_a_whole_run_ends_finished_with_every_update_in_order(tab, clock):
    frames = [tab.first]
    for number in range(1, 11):
        await tab.say("next", number)
        frames.append(await tab.frame())
        clock.advance(3)
        await tab.say("reply", number, text=REPLY)
        frames.append(await tab.frame())

    assert [frame["seq"] for frame in frames] == list(range(21))
    assert frames[-1]["run"]["status"] == "finished"


async def test_what_is_typed_at_the_deadline_is_judged_with_twenty_for_speed(tab, clock):
    await tab.open(1)
    clock.advance(24.9)
    result = await tab.answer(1, at_deadline=True)
    assert (result["speed"], result["timed_out"]) == (20, True)
    assert result["quality"] > 0


async def test_a_live_socket_fires_its_own_deadline(tab, clock):
    await tab.open(1)
    clock.advance(27)
    result = (await tab.turn(1, "scored"))["result"]
    assert (result["speed"], result["quality"], result["xp"]) == (20, 0, 0)


async def test_a_reply_sent_twice_is_scored_once(tabs, tab, owner):
    await tab.open(1)
    await tab.say("reply", 1, text=REPLY)
    await tab.say("reply", 1, text="別の返事です")
    assert (await tab.error())["code"] == "not_open"
    await tabs.close()

    turn = await Turn.objects.aget(number=1)
    assert (turn.reply, turn.xp) == (REPLY, await sync_to_async(total_xp)(owner.pk))


async def test_reconnecting_resumes_the_turn_with_its_clock_still_running(tabs, tab, run, owner, clock):
    line = (await tab.open(1))["line"]
    await tabs.close()
    clock.advance(10)

    again = await tabs.connect(run, owner)

    [turn] = again.first["turns"]
    assert (turn["status"], turn["line"], turn["remaining"]) == ("open", line, 15)
    assert (await again.answer(1))["seconds"] == 10


async def test_a_second_tab_follows_in_its_own_language(tabs, tab, run, owner):
    other = await tabs.connect(run, owner, language="ja")
    await tab.open(1)
    await other.turn(1, "open")
    await other.say("reply", 1, text=REPLY)

    assert "共感力" in (await other.turn(1, "scored"))["html"]
    assert "Empathy" in (await tab.turn(1, "scored"))["html"]


async def test_a_socket_that_missed_news_gets_a_snapshot(tab, run):
    await sync_to_async(play_turn)(run)
    await tab.say("next", 2)
    frame = await tab.frame()
    assert (frame["type"], [turn["status"] for turn in frame["turns"]]) == ("snapshot", ["scored", "open"])


async def test_a_restart_gives_the_turn_its_clock_back(tabs, tab, run, owner):
    line = (await tab.open(1))["line"]
    await tabs.close()

    again = await tabs.connect(run, owner, clock=HandClock(at(90)))

    assert again.first["turns"] == [{"number": 1, "status": "held", "interrupted": True}]
    opened = await again.open(1)
    assert (opened["line"], opened["remaining"]) == (line, 25)


async def test_a_reply_stored_before_a_crash_is_judged_after_it(tabs, run):
    await sync_to_async(turns.open_turn)(run.pk, 1, language="ja", now=START)
    await sync_to_async(turns.accept_reply)(run.pk, 1, turns.Reply(text=REPLY, arrived_at=at(3)))

    await sweep(HandClock(at(60)))
    await settled()

    turn = await Turn.objects.aget(number=1)
    assert (turn.status, turn.reply, turn.speed) == ("scored", REPLY, 100)


async def test_the_sweeper_times_out_an_unwatched_turn_and_then_ends_the_run(tabs, tab, clock):
    await tab.open(1)
    await tabs.close()

    clock.advance(40)
    await sweep(clock)
    await settled()
    assert (await Turn.objects.aget(number=1)).timed_out
    assert (await Run.objects.aget()).is_playing

    clock.advance(15 * 60)
    await sweep(clock)
    assert (await Run.objects.aget()).status == "abandoned"


async def test_the_sweeper_times_no_one_out_for_an_outage(tabs, tab):
    await tab.open(1)
    await tabs.close()
    await sweep(HandClock(at(90)))
    await settled()
    assert (await Turn.objects.aget()).status == "held"


async def test_a_draft_gets_a_hint_and_is_not_a_reply(tab):
    await tab.open(1)
    await tab.say("draft", 1, text="そうなんだ")
    hint = await tab.frame()
    assert (hint["type"], hint["turn"]) == ("hint", 1)
    assert hint["text"]
    assert (await Turn.objects.aget()).status == "open"


async def test_when_no_judge_works_the_reply_gets_a_marked_flat_fifty(tab, monkeypatch):
    monkeypatch.setattr(embedded, "judge", lambda exchange: 1 / 0)
    monkeypatch.setattr(embedded, "hint", lambda exchange: 1 / 0)
    await tab.open(1)
    await tab.say("draft", 1, text=REPLY)
    await tab.say("reply", 1, text=REPLY)
    turn = await tab.turn(1, "scored")
    assert (turn["result"]["quality"], turn["result"]["judge"]) == (50, "none")
    assert "not ranked" in turn["html"]


async def test_when_the_partner_fails_the_run_ends_with_its_reply_scored(tab, monkeypatch):
    monkeypatch.setattr(responding, "continue_talk", lambda *args, **kwargs: 1 / 0)
    await tab.open(1)
    result = await tab.answer(1)
    ended = await Run.objects.aget()
    assert (ended.status, ended.score) == ("abandoned", result["total"])


@pytest.fixture
def slow_engines(monkeypatch):
    """The engines answer once the event is set."""
    answering = asyncio.Event()

    async def run(function, *arguments):
        await answering.wait()
        return function(*arguments)

    monkeypatch.setattr(SIDECAR, "run", run)
    return answering


@pytest.mark.parametrize("seconds", [3, 24])
async def test_a_reply_keeps_its_time_though_its_deadline_passes_in_the_queue(
    tab, clock, slow_engines, seconds
):
    await tab.open(1)
    clock.advance(seconds)
    await tab.say("reply", 1, text=REPLY)
    await tab.say("reply", 9, text="")
    await tab.error()  # So the frame before has been read.
    clock.advance(28 - seconds)
    await Turn.objects.acount()
    slow_engines.set()
    turn = await tab.turn(1, "scored")
    assert (turn["reply"], turn["result"]["seconds"], turn["result"]["timed_out"]) == (REPLY, seconds, False)


async def test_a_hint_that_comes_after_its_turn_is_not_sent(tab, clock, slow_engines):
    await tab.open(1)
    await tab.say("draft", 1, text="それは")
    clock.advance(24)
    await tab.say("reply", 1, text=REPLY)
    await tab.turn(1, "judging")
    slow_engines.set()
    assert (await tab.frame())["turns"][0]["status"] == "scored"
