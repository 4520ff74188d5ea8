import json

import pytest
from channels.db import database_sync_to_async

from convdash.llm.calls import LlmUnavailableError
from manuscripts.models import Suggestion, Work
from manuscripts.services.files import save_file
from manuscripts.services.llm import consult
from manuscripts.vault import layout
from tests.manuscripts.site.desk import Desk
from tests.support.endpoint import says, sends, streams
from tests.support.writing import HINT, LEAK, READING, run_jobs


@pytest.fixture
def model(transactional_db, endpoint, settings):
    settings.LLM_BASE_URL = endpoint.url
    endpoint.on_ask = says(READING)
    return endpoint


@pytest.fixture
def opted_in(model, owner_client, work):
    owner_client.post(
        f"/works/{work.pk}/settings/", {"action": "work", "title": work.title, "llm_host": "127.0.0.1"}
    )
    return model


def answer(desk, action):
    return desk.post("suggestion", Suggestion.objects.filter(is_open=True).last().pk, action=action)


def test_without_an_llm_the_retry_arrives_as_a_diff_and_changes_nothing_until_accepted(third):
    assert "<del>形見</del><ins>飴色</ins>" in third.page
    assert LEAK in third.revision.source
    answer(third, "accept")
    assert (HINT in third.revision.source, third.revision.step) == (True, "consistency")
    assert "をを" in third.revision.source


def test_a_declined_retry_is_not_offered_again(third):
    answer(third, "decline")
    third.post("review")
    assert not Suggestion.objects.filter(is_open=True).exists()


def test_the_works_retry_settings_are_honoured(third, work):
    save_file(work, layout.THRESHOLDS, b"retry: {conditional_retry: {enabled: false}}")
    third.replace("電話", "黒電話")
    assert not third.revision.suggestions.exists()


def test_nothing_is_sent_until_the_work_is_opted_in(model, third, work):
    assert "gpt-4o-mini at 127.0.0.1" in third.client.get(f"/works/{work.pk}/settings/").text
    third.post("review")
    assert "not switched on" in third.post("rewrite", first=1, last=1, instruction="短く")
    assert model.requests == []


def test_consent_does_not_carry_over_to_another_host(opted_in, third, settings):
    settings.LLM_BASE_URL = opted_in.url.replace("127.0.0.1", "localhost")
    third.post("review")
    assert (opted_in.requests, third.review.engine) == ([], "embedded")


def test_withdrawing_consent_stops_a_job_between_two_calls(opted_in, work):
    async def write_twice(model):
        await model.write("rewrite", {}, str, max_tokens=9)
        await database_sync_to_async(Work.objects.update)(llm_host="")
        await model.write("rewrite", {}, str, max_tokens=9)

    with pytest.raises(LlmUnavailableError, match="not opted in"):
        consult(work, write_twice)
    assert len(opted_in.requests) == 1


def test_an_opted_in_review_adds_the_llms_reading(opted_in, third):
    third.post("review")
    assert third.review.engine == "llm"
    assert "Abrupt." in third.page


def test_a_revision_that_was_replaced_while_it_waited_is_not_sent(opted_in, first):
    first.client.post(first.url("review"))
    first.post("edit", source="　別の文。", notation="auto")
    assert (first.revision.number, opted_in.requests) == (2, [])


def test_when_the_llm_fails_the_embedded_report_stands_and_says_so(opted_in, third):
    opted_in.on_ask = sends(500, {})
    third.post("review")
    assert third.review.engine == "embedded"
    assert "the embedded engine alone judged" in third.page


def test_a_rewrite_arrives_as_a_diff_and_passes_through_the_same_gate(opted_in, first):
    opted_in.on_stream = streams(f"{LEAK}が光った。")
    first.post("rewrite", first=1, last=1, instruction="短く")
    assert (first.revision.number, "<ins>" in first.page) == (1, True)

    answer(first, "accept")
    assert first.revision.prose.text.startswith(f"　{LEAK}が光った。\n")
    assert first.revision.step == "leaks"


def test_a_rewrite_of_an_older_revision_cannot_be_accepted(opted_in, first):
    first.post("rewrite", first=1, last=1, instruction="短く")
    first.replace("。", "！")
    assert "newer revision" in answer(first, "accept")


def test_a_failed_draft_keeps_its_outline_and_never_sees_a_hidden_secret(opted_in, owner_client, work):
    opted_in.on_stream = sends(500, {})
    owner_client.post(f"/works/{work.pk}/draft/", {"title": "捜索", "outline": "凪が岬へ走る。"})
    run_jobs()
    fourth = Desk(owner_client, work, 4)
    assert "No text could be written. (the call failed)" in fourth.page

    opted_in.on_stream = streams("　凪は雨の中を走った。")
    answer(fourth, "again")
    assert "亡くなっている" not in json.dumps(opted_in.data_sent(streamed=True), ensure_ascii=False)
    answer(fourth, "accept")
    assert (fourth.revision.title, fourth.revision.prose.text) == ("捜索", "　凪は雨の中を走った。")
