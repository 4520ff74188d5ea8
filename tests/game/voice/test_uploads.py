import asyncio
import tempfile
import threading
from unittest.mock import Mock

import pytest
from asgiref.sync import sync_to_async
from channels.testing import HttpCommunicator
from daphne.http_protocol import WebRequest
from django.core.handlers.asgi import ASGIHandler
from django.test import Client

from convdash.hosting.bodies import leave_bodies_to_django
from convdash.llm.models import Call
from game.benchmarks.synthesis import noise, phrase, recording, silence
from game.live import hearing
from game.services.speaking import claim_turn
from game.voice.clips import MAX_BYTES, write_wav
from game.voice.sound import analyse_sound
from tests.support.endpoint import sends
from tests.support.playing import start
from tests.support.speaking import SAID, clip, hears

SILENCE = write_wav(silence(1))
UNUSABLE = {
    "silence": (SILENCE, SAID, "Nothing was heard"),
    "noise": (write_wav(0.1 * noise(2)), SAID, "Only noise"),
    "too_long": (write_wav(silence(60)), SAID, "over 30 seconds"),
    "malformed": (b"not audio", SAID, "16 kHz"),
    "no_words": (clip(), "えーと……", "No words"),
    "no_transcriber": (clip(), None, "Please type"),
}


@pytest.mark.parametrize("code", UNUSABLE)
async def test_an_unusable_clip_is_explained_and_the_turn_goes_on(tab, speak, code):
    wav, transcript, message = UNUSABLE[code]
    await tab.open(1)
    refusal = await speak(wav, after=1, transcript=transcript)
    assert (refusal.status_code, refusal.json()["code"]) == (422, code)
    assert message in refusal.json()["message"]
    await tab.until(lambda frame: message in frame["turns"][0].get("fault_message", ""))

    await speak(clip(), after=3.5)
    assert (await tab.turn(1, "scored"))["result"]["speed"] == 100


async def test_with_no_time_left_the_turn_is_retaken_and_counts_as_late(tab, speak):
    line = (await tab.open(1))["line"]
    await speak(SILENCE, after=5.1)
    held = await tab.turn(1, "held")
    assert (held["fault"], held["retake"]) == ("silence", True)

    assert (await tab.open(1))["line"] == line
    await speak(clip(), after=3.5)
    result = (await tab.turn(1, "scored"))["result"]
    assert (result["retaken"], result["speed"]) == (True, 20)
    assert result["quality"] > 0


async def test_the_endpoints_transcript_is_preferred_and_its_use_recorded(transcriber, tab, speak, owner):
    await tab.open(1)
    await speak(clip(), after=3.5, transcript="ブラウザの聞き取り")
    assert (await tab.turn(1, "scored"))["reply"] == SAID
    assert transcriber.recordings[0]["file"] == clip()
    call = await Call.objects.aget(role="game.transcriber")
    assert (call.player_id, call.model, call.outcome) == (owner.pk, "whisper-1", "ok")


async def test_a_clip_without_speech_never_leaves_the_server(transcriber, tab, speak):
    await tab.open(1)
    assert (await speak(SILENCE)).status_code == 422
    assert transcriber.recordings == []


async def test_a_failed_transcription_costs_nothing_and_the_browsers_stands_in(transcriber, tab, speak):
    transcriber.on_recording = sends(500, {})
    await tab.open(1)
    assert (await speak(clip(), after=6, transcript=None)).json()["code"] == "transcriber_failed"
    assert (await tab.turn(1, "held"))["retake"] is False

    await tab.open(1)
    await speak(clip(), after=3.5, transcript="それでどうなったの")
    turn = await tab.turn(1, "scored")
    assert (turn["reply"], turn["result"]["speed"]) == ("それでどうなったの", 100)


async def test_a_slow_transcription_takes_none_of_the_players_time(transcriber, tab, speak, clock):
    asked, answer = threading.Event(), threading.Event()
    transcriber.on_recording = lambda handler: (asked.set(), answer.wait(20), hears(SAID)(handler))
    await tab.open(1)
    upload = asyncio.create_task(speak(clip(onset=4, seconds=1, tail=25), after=31))
    await asyncio.to_thread(asked.wait, 20)
    clock.advance(9.5)
    answer.set()
    assert (await upload).status_code == 200
    assert (await tab.turn(1, "scored"))["result"]["seconds"] == pytest.approx(4, abs=0.05)


async def test_a_claimed_turn_takes_no_second_clip_and_is_given_back_if_the_first_is_lost(
    tabs, run, owner, tab, speak, clock
):
    await tab.open(1)
    await sync_to_async(claim_turn)(run.pk, 1, now=clock.now())
    assert (await speak(clip())).status_code == 409
    reloaded = await tabs.connect(run, owner)
    assert reloaded.first["turns"][0]["transcribing"] is True
    clock.advance(13)
    assert (await reloaded.turn(1, "held"))["fault"] == "interrupted"


async def test_sockets_are_served_while_a_clip_is_analysed(
    tabs, run, owner, owner_client, tab, speak, monkeypatch
):
    begun, served = threading.Event(), threading.Event()

    def analyse_slowly(samples):
        begun.set()
        assert served.wait(20)
        return analyse_sound(samples)

    monkeypatch.setattr(hearing, "analyse_sound", analyse_slowly)
    await tab.open(1)
    token = "t" * 32
    headers = {
        "host": "testserver",
        "cookie": f"sessionid={owner_client.cookies['sessionid'].value}; csrftoken={token}",
        "x-csrftoken": token,
        "x-transcript": "OK",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    upload = HttpCommunicator(ASGIHandler(), "POST", f"/runs/{run.pk}/turns/1/speech/", clip(), encoded)
    response = asyncio.create_task(upload.get_response(20))
    await asyncio.to_thread(begun.wait, 20)

    assert (await tabs.connect(run, owner)).first["turns"][0]["transcribing"] is True
    served.set()
    assert (await response)["status"] == 200
    await upload.wait(20)


async def test_only_the_owner_may_upload_and_only_to_an_open_turn(tab, speak, stranger, owner):
    assert (await speak(clip())).json()["code"] == "not_open"
    await tab.open(1)
    others, forged = Client(), Client(enforce_csrf_checks=True)
    assert (await speak(clip(), client=others)).status_code == 404
    await sync_to_async(others.force_login)(stranger)
    assert (await speak(clip(), client=others)).status_code == 404
    await sync_to_async(forged.force_login)(owner)
    assert (await speak(clip(), client=forged)).status_code == 403
    assert (await speak(clip(), turn=10**30)).status_code == 409
    assert [(await speak(clip())).status_code for _ in range(2)] == [200, 409]


async def test_how_it_was_said_is_shown_beside_the_score_and_does_not_move_it(tabs, run, owner, tab, speak):
    twin = await sync_to_async(start)(owner, voice=True)
    await twin.turns.aupdate(line=(await tab.open(1))["line"])
    twin_tab = await tabs.connect(twin, owner)
    await twin_tab.open(1)
    halting = recording(silence(1), phrase(1, 150), silence(1.5), phrase(1, 150), silence(0.5), snr=35)
    await speak(clip())
    await speak(write_wav(halting), run=twin, transcript=SAID.replace("！", "！えーと、"))
    smooth, rough = await tab.turn(1, "scored"), await twin_tab.turn(1, "scored")

    assert smooth["result"]["delivery"]["tip"] != rough["result"]["delivery"]["tip"]
    assert [smooth["result"][part] for part in ("total", "breakdown")] == [
        rough["result"][part] for part in ("total", "breakdown")
    ]
    for shown in ("<polyline", "<rect", "1.5 s", "えーと", "One pause ran past a second"):
        assert shown in rough["html"]


async def test_a_transcript_stays_text(tab, speak):
    await tab.open(1)
    await speak(clip(), transcript="<img src=x>いいね\x00" + "あ" * 600)
    turn = await tab.turn(1, "scored")
    assert ("<img" in turn["html"], "\x00" in turn["reply"], len(turn["reply"])) == (False, False, 500)


async def test_audio_is_not_kept_or_written_to_a_temporary_file(transcriber, tab, speak, run, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", Mock(side_effect=AssertionError))
    for name in ("gotLength", "__init__"):
        monkeypatch.setattr(WebRequest, name, getattr(WebRequest, name))
    leave_bodies_to_django()
    request = Mock()
    WebRequest.gotLength(request, MAX_BYTES)
    with request.content as body:
        body.write(bytes(MAX_BYTES))

    await tab.open(1)
    assert (await speak(clip(tail=27))).status_code == 200
    assert len(str(await run.turns.values().aget(number=1))) < 6000
