import pytest

from convdash.llm.calls import LlmUnavailableError
from convdash.llm.transcription import Recording, transcription_endpoint
from tests.llm.test_gateway import Notebook, outcome
from tests.support.endpoint import drips, hangs_up, sends
from tests.support.speaking import SAID, hears, transcribing

RECORDING = Recording(role="test", wav=b"RIFF\x00\xff\r\n", seconds=2, language="ja", style="えーと")


@pytest.fixture(autouse=True)
def _transcribes(endpoint):
    transcribing(endpoint)


def transcribe(gateway, *, deadline=20, ledger=None):
    return gateway.transcribe(RECORDING, deadline=deadline, ledger=ledger)


async def test_a_recording_is_sent_with_its_model_and_language(gateway, endpoint):
    assert await transcribe(gateway) == SAID
    [sent] = endpoint.recordings
    assert (sent["file"], sent["model"], sent["language"]) == (RECORDING.wav, b"model", b"ja")


@pytest.mark.parametrize(
    ("usage", "counted"),
    [
        ({"type": "tokens", "input_tokens": 21, "output_tokens": 4, "total_tokens": 25}, (21, 4, False)),
        ({"type": "duration", "seconds": 2}, (34, 3, True)),
        (None, (34, 3, True)),
    ],
)
async def test_usage_is_recorded_as_reported_or_else_by_the_second(gateway, endpoint, usage, counted):
    endpoint.on_recording, notebook = hears("いいね", usage=usage), Notebook()
    await transcribe(gateway, ledger=notebook)
    assert [(call.prompt_tokens, call.completion_tokens, call.estimated) for call in notebook] == [counted]


async def test_a_recording_without_words_is_no_failure(gateway, endpoint):
    endpoint.on_recording = hears("")
    assert await transcribe(gateway) == ""


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (sends(404, {"error": {"message": "no such route"}}), "error"),
        (hangs_up, "error"),
        (sends(200, {"error": "overloaded"}), "invalid"),
        (sends(200, {"text": ["いいね"]}), "invalid"),
        (sends(200, "<html>Log in</html>", "text/html"), "invalid"),
    ],
)
async def test_a_bad_answer_is_named(gateway, endpoint, answer, expected):
    endpoint.on_recording = answer
    assert await outcome(transcribe(gateway)) == expected


async def test_the_deadline_covers_the_whole_call(gateway, endpoint):
    endpoint.on_recording = drips
    with pytest.raises(LlmUnavailableError, match="late"):
        await transcribe(gateway, deadline=0.1)


async def test_a_failing_endpoint_is_rested_and_gets_no_more_audio(gateway, endpoint):
    endpoint.on_recording = sends(500, {})
    assert [await outcome(transcribe(gateway)) for _ in range(4)] == ["error"] * 3 + ["resting"]
    assert len(endpoint.recordings) == 3


def test_transcription_follows_the_endpoint_unless_it_is_switched_off(settings):
    assert transcription_endpoint() is None
    settings.LLM_BASE_URL = "http://127.0.0.1:1/v1"
    assert transcription_endpoint().model == "whisper-1"
    settings.LLM_TRANSCRIPTION_MODEL = "off"
    assert transcription_endpoint() is None
