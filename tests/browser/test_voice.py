import os
import shutil

import pytest
from playwright.sync_api import expect

from convdash.hosting.scratch import ScratchSite
from game.benchmarks.synthesis import drawl, phrase, recording, silence
from game.voice.clips import read_wav, write_wav
from game.voice.sound import analyse_sound
from tests.browser.steps import answer, expect_open, fits_the_screen, open_line
from tests.support.endpoint import FakeEndpoint, sends
from tests.support.sites import NEVER_BUSY
from tests.support.speaking import SAID, hears, transcribing

# えー at 1 s, a long think, and from 3.5 s a reply that runs past the limit.
SPEECH = [silence(1), drawl(0.6, 150), silence(1.9), phrase(1.25, 200), silence(0.5), phrase(1.25, 150)]
ONSET = 3.5

RECOGNISER = """window.SpeechRecognition = class {
  start() { window.listeningFor = this.lang; }
  stop() {
    this.onresult({ results: ["えー", "それでどうなったの"].map((transcript) => [{ transcript }]) });
    this.onend();
  }
  abort() {}
};"""
BROKEN_RECOGNISER = """window.SpeechRecognition = class {
  start() { setTimeout(() => this.onerror({ error: "network" })); }
  abort() {}
};"""
NO_RECOGNISER = "delete window.SpeechRecognition; delete window.webkitSpeechRecognition;"
READER = """window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "ja-JP", localService: true }],
  speak(utterance) { window.utterance = utterance; },
  cancel() {},
} });"""
OFFLINE = """const send = window.fetch;
window.fetch = (...request) => (window.online ? send(...request) : Promise.reject(new TypeError()));"""
MUTED = """const devices = navigator.mediaDevices ?? {}, real = devices.getUserMedia;
devices.getUserMedia = async (wanted) => {
  const stream = await real.call(devices, wanted);
  stream.getTracks()[0].enabled = Boolean(window.unmuted);
  return stream;
};"""


@pytest.fixture(scope="module")
def with_microphone(chromium, tmp_path_factory):
    """A Chromium whose microphone plays the clip from its start each time that it is opened."""
    wav = tmp_path_factory.mktemp("microphone") / "reply.wav"
    wav.write_bytes(write_wav(recording(*SPEECH, silence(10), snr=35)))
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={wav}%noloop"]
    programs = map(
        shutil.which, [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    )
    browser = chromium.browser_type.launch(executable_path=next(filter(None, programs)), args=flags)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def transcriber():
    endpoint = transcribing(FakeEndpoint())
    yield endpoint
    endpoint.stop()


@pytest.fixture(scope="module")
def transcribing_site(chromium, transcriber, tmp_path_factory):
    with ScratchSite(
        tmp_path_factory.mktemp("voice"), NEVER_BUSY | {"OPENAI_BASE_URL": transcriber.url}
    ) as site:
        yield site


@pytest.fixture
def start_voice_run(with_microphone):
    context = with_microphone.new_context(locale="ja", viewport={"width": 375, "height": 667})
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))

    def start(site, *scripts, allowed=True):
        context.grant_permissions(["microphone"] if allowed else [])
        # Chromium's own recogniser would call its maker, so no test is left with it.
        context.add_init_script("\n".join([NO_RECOGNISER, *scripts]))
        page = context.new_page()
        page.goto(site.url)
        page.get_by_label("声で返答する").check()
        page.get_by_role("button", name="会話スタート").click()
        return page

    yield start
    context.close()
    assert faults == []


def seconds_shown(page):
    return float(page.locator(".gains").inner_text().split("XP")[1].strip(" \n秒"))


def test_a_turn_is_spoken_into_the_microphone_and_transcribed_by_the_endpoint(
    start_voice_run, transcribing_site, transcriber
):
    transcriber.on_recording = hears("えー……" + SAID)
    page = start_voice_run(transcribing_site)
    expect(page.locator("#route")).to_contain_text("127.0.0.1 の whisper-1")
    with page.expect_response("**/speech/") as upload:
        open_line(page)
    expect(page.locator(".said")).to_have_text(SAID)

    delivery = upload.value.json()["delivery"]
    assert [pause["seconds"] for pause in delivery["pauses"]] == pytest.approx([0.5], abs=0.05)
    assert (delivery["pitch"]["low"], delivery["pitch"]["high"]) == pytest.approx((150, 200), rel=0.05)
    # The file starts as the microphone opens, a moment before the clock does, so time is told from the えー.
    filler = analyse_sound(read_wav(transcriber.recordings[-1]["file"])).stretches[0]
    assert delivery["onset"] - filler.start == pytest.approx(ONSET - 1, abs=0.1)
    assert delivery["onset"] - 0.05 <= seconds_shown(page) < 5
    expect(page.locator(".pitch-line rect")).to_have_count(1)
    expect(page.locator(".delivery .tip")).to_contain_text("言いよどんでいる間も")
    assert fits_the_screen(page)


def test_when_the_endpoint_fails_the_page_says_so_and_turns_to_the_browser(
    start_voice_run, transcribing_site, transcriber
):
    transcriber.on_recording = sends(404, {})
    page = start_voice_run(transcribing_site, RECOGNISER)
    open_line(page)
    expect(page.locator("#problem")).to_contain_text("減点なしでやり直せます")
    expect(page.locator("#route")).to_contain_text("ブラウザの提供元")
    assert page.evaluate("window.listeningFor") is None
    open_line(page)
    expect(page.locator(".said")).to_have_text("それでどうなったの")


def test_the_clock_waits_for_the_line_to_be_read_and_the_browser_transcribes(start_voice_run, site):
    page = start_voice_run(site, RECOGNISER, READER)
    expect(page.locator("#route")).to_contain_text("ブラウザの音声認識")
    line = open_line(page)
    expect(page.locator("#doing")).to_contain_text("相手の話")
    assert page.evaluate("utterance.text")[:3] in line
    assert (page.locator("#countdown b").inner_text(), page.evaluate("window.listeningFor")) == ("5.0", None)

    page.evaluate("utterance.onend()")
    expect(page.locator("#countdown b")).not_to_have_text("5.0")
    assert page.evaluate("listeningFor") == "ja-JP"
    expect(page.locator(".said")).to_have_text("それでどうなったの")


def test_the_done_button_sends_without_waiting_for_silence(start_voice_run, site):
    page = start_voice_run(site, RECOGNISER)
    page.evaluate("""new MutationObserver(() => play.dataset.voice === "speaking" && done.click())
        .observe(play, { attributeFilter: ["data-voice"] })""")
    with page.expect_response("**/speech/") as upload:
        page.locator("#onward").click()
    assert upload.value.json()["delivery"]["seconds"] < 1


def test_silence_is_explained_and_the_turn_can_be_taken_again(start_voice_run, site):
    page = start_voice_run(site, RECOGNISER, MUTED)
    line = open_line(page)
    expect(page.locator("#problem")).to_contain_text("何も聞こえませんでした")
    page.evaluate("window.unmuted = true")
    assert open_line(page) == line
    expect(page.locator(".gains")).to_contain_text("録り直し")


def test_a_clip_that_does_not_get_through_is_sent_again(start_voice_run, site):
    page = start_voice_run(site, RECOGNISER, OFFLINE)
    open_line(page)
    expect(page.locator("#problem")).to_contain_text("録音を送れませんでした")
    page.evaluate("window.online = true")
    expect(page.locator(".said")).to_have_text("それでどうなったの")


@pytest.mark.parametrize(
    ("script", "allowed", "notice"),
    [
        (RECOGNISER, False, "マイクの使用が許可されていません"),
        (NO_RECOGNISER, True, "文字起こしができません"),
        (BROKEN_RECOGNISER, True, "文字起こしができません"),
    ],
    ids=["microphone refused", "no transcriber", "recogniser fails"],
)
def test_where_speech_cannot_be_taken_the_page_says_why_and_typing_works(
    start_voice_run, site, script, allowed, notice
):
    page = start_voice_run(site, script, allowed=allowed)
    open_line(page)
    expect(page.locator("#route")).to_contain_text(notice)
    expect(page.locator("#reply")).to_be_focused()
    assert float(page.locator("#countdown b").inner_text()) > 5
    assert answer(page) > 20


def test_a_reload_listens_again_and_typing_takes_over_from_the_microphone(start_voice_run, site):
    page = start_voice_run(site, RECOGNISER, READER)
    open_line(page)
    page.reload()
    expect_open(page)
    page.locator("#reply").fill("いいね、")
    expect(page.locator("#listening")).to_be_hidden()
    expect(page.locator(".typed")).to_contain_text("ランキングの対象外")
    assert answer(page) > 20
    expect(page.locator(".delivery")).to_have_count(0)
