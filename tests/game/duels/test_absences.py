"""Dropped connections, and a server that was not there."""

from asgiref.sync import sync_to_async

from game.live.sweeper import sweep
from game.services.duels.ending import leave
from game.services.duels.presence import step_away
from tests.support.clock import START, HandClock, at
from tests.support.duelling import begin, hang_up, say, seat, seats, speak, state
from tests.support.playing import REPLY, total_xp
from tests.support.sockets import settled

NO_RESULT = [("", None, False)] * 2


async def swept(duel, clock):
    await sweep(clock)
    await settled()
    await duel.arefresh_from_db()
    return duel.status, duel.ending


async def outcome(duel):
    return await sync_to_async(seats)(duel, "result", "rating_change", "is_taken")


async def test_a_short_disconnect_resumes_the_turn_with_its_clock_still_running(table, tabs, clock, owner):
    duel, first, second = table
    await hang_up(tabs, first)
    assert (await state(second, opponent={"is_away": True}))["opponent"]["forfeits_in"] == 40
    clock.advance(12)
    back = await tabs.connect(duel, owner)
    assert (back.first["duel"]["turn"], back.first["duel"]["remaining"]) == (1, 18)
    await back.say("reply", 1, text=REPLY)
    await state(second, turn=2, opponent={"is_away": False})
    clock.advance(32)
    assert (await state(back, turn=3))["duel"]["status"] == "playing"


async def test_staying_away_forfeits(table, tabs, clock):
    _, first, second = table
    await hang_up(tabs, second)
    await state(first, opponent={"is_away": True})
    clock.advance(40)
    ended = await state(first, ending="away")
    assert (ended["you"]["result"], ended["opponent"]["rating_change"]) == ("won", -16)


async def test_closing_one_of_two_tabs_is_not_leaving(table, tabs, owner):
    duel, first, _ = table
    await hang_up(tabs, await tabs.connect(duel, owner))
    back = await first.until(lambda frame: not frame["you"]["is_away"])
    assert back["seq"] == first.first["seq"] + 2


async def test_the_opponent_hears_at_once_of_a_player_leaving(table, owner):
    duel, _, second = table
    await sync_to_async(leave)(duel.pk, owner.pk, now=START)
    assert (await state(second, ending="left"))["you"]["result"] == "won"


async def test_a_duel_does_not_start_while_a_ready_player_is_away(tabs, owner, stranger):
    duel = await sync_to_async(seat)(owner, stranger)
    first, second = await tabs.connect(duel, owner), await tabs.connect(duel, stranger)
    await first.send_json_to({"type": "ready"})
    await state(second, opponent={"is_ready": True})
    await hang_up(tabs, first)
    await second.send_json_to({"type": "ready"})
    assert (await second.until(lambda frame: frame["you"]["is_ready"]))["duel"]["status"] == "seated"
    assert (await tabs.connect(duel, owner)).first["duel"]["status"] == "playing"


async def test_with_no_one_watching_the_first_to_go_forfeits(tabs, clock, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    for player, moment in [(stranger, at(1)), (owner, at(20))]:
        await sync_to_async(step_away)(duel.pk, player.pk, now=moment)
    clock.advance(70)
    assert await swept(duel, clock) == ("finished", "away")
    assert await outcome(duel) == [("won", 16, False), ("lost", -16, False)]


async def test_two_who_are_cut_off_together_both_go_free(table, tabs, clock):
    duel = table[0]
    await tabs.close()
    clock.advance(50)
    assert await swept(duel, clock) == ("cancelled", "outage")
    assert await outcome(duel) == NO_RESULT


async def test_after_a_restart_the_turn_starts_again_once_both_are_back(tabs, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    await sync_to_async(say)(duel)
    await sync_to_async(step_away)(duel.pk, owner.pk, now=at(5))
    restarted = HandClock(at(3600))
    second = await tabs.connect(duel, stranger, clock=restarted)
    assert second.first["duel"]["status"] == "paused"

    restarted.advance(100)
    await tabs.connect(duel, owner, clock=restarted)
    resumed = await state(second, status="playing")
    assert (resumed["duel"]["turn"], resumed["duel"]["remaining"], resumed["opponent"]["points"]) == (
        2,
        30,
        84,
    )


async def test_a_player_who_does_not_return_after_a_restart_does_not_forfeit(tabs, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    await sync_to_async(say)(duel)
    restarted = HandClock(at(10))
    second = await tabs.connect(duel, stranger, clock=restarted)
    restarted.advance(120)
    await state(second, status="cancelled", ending="outage")
    assert await outcome(duel) == NO_RESULT
    assert await sync_to_async(total_xp)(owner.pk) == 114


async def test_a_restarted_sweeper_pauses_a_duel_and_forfeits_no_one(tabs, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    await sync_to_async(step_away)(duel.pk, owner.pk, now=at(1))
    restarted = HandClock(at(3600))
    assert await swept(duel, restarted) == ("paused", "")
    restarted.advance(125)
    assert await swept(duel, restarted) == ("cancelled", "outage")
    assert await outcome(duel) == NO_RESULT


async def test_a_line_whose_judge_died_with_the_server_is_judged_after_it(tabs, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    await sync_to_async(speak)(duel)
    restarted = HandClock(at(60))
    first, _ = [await tabs.connect(duel, player, clock=restarted) for player in (owner, stranger)]
    [line] = (await state(first, turn=2))["lines"]
    assert (line["text"], line["result"]["seconds"]) == (REPLY, 4)


async def test_the_sweeper_judges_a_line_that_another_process_dropped(tabs, clock, owner, stranger):
    duel = await sync_to_async(begin)(owner, stranger)
    await sync_to_async(speak)(duel)
    clock.advance(15)
    await swept(duel, clock)
    assert ((await duel.lines.aget()).result["judge"], duel.opened_at) == ("embedded", at(15))
