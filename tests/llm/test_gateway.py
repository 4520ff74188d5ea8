import json

import pytest
from pydantic import BaseModel

from convdash.llm.calls import LlmUnavailableError, Prompt
from convdash.llm.endpoint import configured_endpoint
from convdash.llm.gateway import Gateway
from tests.support.endpoint import drips, hangs, hangs_up, refuses, says, sends, streams

PROMPT = Prompt(
    role="test", instructions="Answer in JSON.", data={"text": "秘密"}, max_tokens=50, temperature=0
)
GOOD = {"changed": False}


class Answer(BaseModel):
    changed: bool


class Notebook(list):
    async def has_tokens(self):
        return True

    async def record(self, usage):
        self.append(usage)


async def ask(gateway, *, deadline=20, ledger=None):
    return await gateway.ask(PROMPT, Answer, deadline=deadline, ledger=ledger)


async def outcome(call):
    try:
        await call
    except LlmUnavailableError as error:
        return error.outcome
    return "ok"


@pytest.mark.parametrize(
    "text",
    [
        '{"changed": false}',
        '{"changed": "false"}',
        '```json\n{"changed": false}\n```',
        '<think>Is it {"changed": true}? No.</think>\n{"changed": false}',
        'It might be {"changed": true}.</think>{"changed": false}',
        'Here you are: {"changed": false} Anything else?',
    ],
)
async def test_an_answer_is_found_inside_fences_thoughts_and_chatter(gateway, endpoint, text):
    endpoint.on_ask = says(text)
    assert await ask(gateway) == Answer(changed=False)


@pytest.mark.parametrize(
    ("respond", "expected"),
    [
        (sends(500, {"error": {"message": "down"}}), "error"),
        (sends(429, {"error": {"message": "slow down"}}), "error"),
        (sends(401, {"error": {"message": "bad key"}}), "error"),
        (refuses("something_else"), "error"),
        (hangs_up, "error"),
        (sends(200, {"error": {"message": "overloaded"}}), "invalid"),
        (sends(200, {"choices": []}), "invalid"),
        (sends(200, {"choices": [{"message": {"content": [1]}}]}), "invalid"),
        (sends(200, "<html>Log in to the Wi-Fi</html>", "text/html"), "invalid"),
        (sends(200, "{broken"), "invalid"),
        (says(None, refusal="I cannot help with that."), "invalid"),
        (says(""), "invalid"),
        (says("UNCHANGED"), "invalid"),
        (says('{"changed": tr', finish="length"), "invalid"),
        (says({"changed": "perhaps"}), "invalid"),
        (says('<think>{"changed": true}'), "invalid"),
    ],
)
async def test_a_wrong_answer_fails_once_with_no_retry(gateway, endpoint, respond, expected):
    endpoint.on_ask = respond
    assert (await outcome(ask(gateway)), len(endpoint.requests)) == (expected, 1)


@pytest.mark.parametrize("respond", [hangs, drips])
async def test_the_deadline_covers_the_whole_call(gateway, endpoint, respond):
    endpoint.on_ask = respond
    assert await outcome(ask(gateway, deadline=0.3)) == "late"


async def test_an_endpoint_that_is_down_is_an_error(gateway, endpoint):
    endpoint.stop()
    assert await outcome(ask(gateway)) == "error"


async def test_a_base_url_alone_is_enough(endpoint, settings):
    assert configured_endpoint() is None
    settings.LLM_BASE_URL, endpoint.on_ask = endpoint.url, says(GOOD)
    gateway = Gateway(configured_endpoint())
    assert await outcome(ask(gateway)) == "ok"
    await gateway.close()


async def test_refused_parameters_are_adapted_once_and_remembered(gateway, endpoint):
    def reasoning_model(handler):
        refused = [name for name in ("max_tokens", "temperature", "response_format") if name in handler.body]
        (refuses(refused[0]) if refused else says(GOOD))(handler)

    endpoint.on_ask = reasoning_model
    await ask(gateway)
    await ask(gateway)

    assert len(endpoint.requests) == 5
    assert endpoint.requests[0]["max_tokens"] == 50
    assert endpoint.requests[-1]["max_completion_tokens"] > 1000


async def test_a_parameter_refused_again_is_not_retried_for_ever(gateway, endpoint):
    endpoint.on_ask = refuses("temperature")
    assert (await outcome(ask(gateway)), len(endpoint.requests)) == ("error", 2)


async def test_a_model_that_spends_its_cap_on_thinking_gets_more_next_time(gateway, endpoint):
    endpoint.on_ask = lambda h: (says(GOOD) if h.body["max_tokens"] > 1000 else says("", finish="length"))(h)
    assert [await outcome(ask(gateway)) for _ in range(2)] == ["invalid", "ok"]


async def test_repeated_failures_rest_the_endpoint_for_a_while(gateway, endpoint, clock):
    endpoint.on_ask = sends(500, {})
    assert [await outcome(ask(gateway)) for _ in range(4)] == ["error", "error", "error", "resting"]
    clock.advance(31)
    assert [await outcome(ask(gateway)) for _ in range(2)] == ["error", "resting"]
    clock.advance(31)
    endpoint.on_ask = says(GOOD)
    assert [await outcome(ask(gateway)) for _ in range(2)] == ["ok", "ok"]
    assert len(endpoint.requests) == 6


async def test_a_stream_is_heard_as_it_grows_and_its_usage_is_kept(gateway, endpoint):
    endpoint.on_stream, heard, ledger = streams("<think>ええと", "</think>こん", "にちは"), [], Notebook()
    line = await gateway.stream(PROMPT, str, on_text=heard.append, deadline=20, ledger=ledger)
    assert (line, heard) == ("こんにちは", ["", "こん", "こんにちは"])
    assert [(u.prompt_tokens, u.completion_tokens, u.estimated) for u in ledger] == [(120, 30, False)]


@pytest.mark.parametrize(
    ("respond", "expected"),
    [
        (streams("こん", finish=None), "invalid"),
        (streams("こん", finish="length"), "invalid"),
        (streams("こん", {"error": {"message": "lost the model"}}), "error"),
        (streams(), "invalid"),
        (sends(200, {"error": "no streaming here"}), "invalid"),
    ],
)
async def test_a_stream_that_fails_midway_gives_nothing(gateway, endpoint, respond, expected):
    endpoint.on_stream = respond
    assert await outcome(gateway.stream(PROMPT, str, on_text=len, deadline=20, ledger=None)) == expected


async def test_usage_holds_latency_and_an_estimate_where_none_is_reported(gateway, endpoint, clock):
    def slowly(handler):
        clock._now = clock.now().replace(second=2)
        says(GOOD, usage=None)(handler)

    endpoint.on_ask, ledger = slowly, Notebook()
    await ask(gateway, ledger=ledger)

    [usage] = ledger
    assert (usage.latency_ms, usage.estimated, usage.completion_tokens) == (2000, True, len(json.dumps(GOOD)))


async def test_neither_the_log_nor_the_record_quotes_what_was_sent(gateway, endpoint, caplog):
    endpoint.on_ask, ledger = sends(400, {"error": {"message": "could not read 秘密"}}), Notebook()
    await outcome(ask(gateway, ledger=ledger))
    assert "HTTP 400" in caplog.text
    assert "秘密" not in caplog.text + repr(ledger)
