import pytest
from asgiref.sync import sync_to_async

from game.benchmarks.synthesis import drawl, phrase, recording, silence
from game.timing import reading_time
from game.voice.clips import write_wav
from tests.support.playing import start
from tests.support.speaking import SAID, clip


async def result_of(tab, number=1):
    return (await tab.turn(number, "scored"))["result"]


@pytest.mark.parametrize(
    ("mode", "limit"),
    [("first-meeting", 5), ("casual-sprint", 5), ("pinch-recovery", 5), ("freetalk-hell", 3)],
)
def test_a_voice_run_has_its_modes_short_limit_and_is_not_practice(owner_client, owner, mode, limit):
    owner_client.post("/runs/", {"mode": mode, "voice": "on"})
    run = owner.runs.get()
    assert (run.is_voice, run.time_limit, run.is_practice) == (True, limit, False)


async def test_reaction_time_runs_to_the_start_of_speech(tab, speak):
    await tab.open(1)
    await speak(clip(onset=3), after=5.7)
    result = await result_of(tab)
    assert result["seconds"] == pytest.approx(3, abs=0.05)
    assert result["speed"] == pytest.approx(93.3, abs=1)


async def test_an_opening_filler_and_its_silence_are_the_players_time(tab, speak):
    await tab.open(1)
    sound = recording(silence(0.6), drawl(0.7, 150), silence(2.7), phrase(2, 150), silence(0.5), snr=35)
    await speak(write_wav(sound), after=6.5, transcript="えー……" + SAID)
    turn = await tab.turn(1, "scored")
    assert (turn["result"]["seconds"], turn["reply"]) == (pytest.approx(4, abs=0.05), SAID)


async def test_someone_who_began_in_time_may_speak_long_past_the_limit(tab, speak, clock):
    await tab.open(1)
    await speak(clip(onset=4.5, seconds=1, tail=24.5), after=31)
    result = await result_of(tab)
    assert (result["timed_out"], result["seconds"]) == (False, pytest.approx(4.5, abs=0.05))


async def test_speech_that_begins_after_the_limit_is_late(tab, speak):
    await tab.open(1)
    await speak(clip(onset=5.3), after=8)
    result = await result_of(tab)
    assert (result["timed_out"], result["speed"]) == (True, 20)


@pytest.mark.parametrize(("after", "seconds"), [(0, 0.5), (3, 0.5), (4, 0.5), (7, 3.5), (20, 5)])
async def test_time_that_the_clip_does_not_cover_counts_but_for_a_second(tab, speak, after, seconds):
    await tab.open(1)
    await speak(clip(onset=0.5), after=after)
    assert (await result_of(tab))["seconds"] == pytest.approx(seconds, abs=0.05)


async def test_a_turn_that_gets_no_clip_times_out_in_the_end(tab, speak, clock):
    await tab.open(1)
    clock.advance(40.1)
    result = await result_of(tab)
    assert (result["timed_out"], result["quality"]) == (True, 0)
    assert (await speak(clip())).json()["code"] == "not_open"


async def test_the_clock_starts_when_the_line_has_been_read_aloud(tab, speak, clock):
    await tab.say("next", 1, aloud=True)
    reading = await tab.turn(1, "open")
    assert reading["elapsed"] < -2
    assert reading["remaining"] == 5
    clock.advance(2)
    await tab.say("heard", 1)
    assert (await tab.turn(1, "open"))["elapsed"] == 0
    await speak(clip(onset=0.5), after=6)
    assert (await result_of(tab))["seconds"] == pytest.approx(2.5, abs=0.05)


async def test_a_reading_cannot_hold_the_clock_for_longer_than_the_line_takes(tab, speak, clock):
    await tab.say("next", 1, aloud=True)
    clock.advance(reading_time((await tab.turn(1, "open"))["line"]).total_seconds() + 4)
    await tab.say("heard", 1)
    await speak(clip(onset=0.5), after=3)
    assert (await result_of(tab))["seconds"] == pytest.approx(3.5, abs=0.05)


async def test_a_typed_run_gets_no_time_for_reading_and_takes_no_clip(tabs, owner, speak):
    typed = await sync_to_async(start)(owner)
    tab = await tabs.connect(typed, owner)
    await tab.say("next", 1, aloud=True)
    assert (await tab.turn(1, "open"))["elapsed"] == 0
    assert (await speak(clip(), run=typed)).json()["code"] == "not_voice"


async def test_a_typed_reply_in_a_voice_run_has_the_time_that_typing_needs(tab, clock):
    assert (await tab.open(1))["typing_limit"] == 25
    clock.advance(15)
    result = await tab.answer(1)
    assert (result["seconds"], result["speed"], result["delivery"]) == (15, 93.33, None)
