import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from eavesdrop.models import Message
from eavesdrop.services.messages import mark_message
from tests.support.clock import START
from tests.support.rooms import say


def decide(room, player, text, **decision):
    read = say(room, player, text)
    fields = {"state": "active", "reason": "calm", "judge": "embedded", "version": "v7"} | decision
    return room.listener.evaluations.create(at=START, first_read=read, last_read=read, **fields)


@pytest.fixture
def address(room, owner, friend):
    decide(room, owner, "<b>土曜</b>ね")
    decide(room, friend, "はーい")
    spoke = decide(
        room, friend, "日曜では？", state="misunderstanding", reason="misunderstanding", judge="llm"
    )
    posted = Message.objects.create(room=room, author="ききみみ", text="どちらでしょう？", at=START)
    spoke.posted_as, spoke.calls, spoke.tokens = posted.pk, 3, 1450
    spoke.save()
    mark_message(room.pk, friend.pk, message_id=posted.pk, is_helpful=True)
    return reverse("eavesdrop:timeline", args=[room.pk])


def test_the_owner_reads_each_decisions_reason_engine_cost_and_marks(owner_client, address):
    response = owner_client.get(address)

    totals = {"decisions": 3, "interventions": 1, "calls": 3, "tokens": 1450, "helpful": 1, "unhelpful": 0}
    assert response.context["totals"] == totals | {"answers": 0}
    for shown in (
        "どちらでしょう？",
        "LLM calls: 3, tokens: 1450",
        "Helpful 1",
        "Embedded engine v7",
        "&lt;b&gt;土曜",
    ):
        assert shown in response.text
    assert all(entry.explanation in response.text for entry in response.context["stretches"][1])


def test_silences_for_one_reason_are_folded_together_and_can_be_left_out(owner_client, address):
    def lengths(query):
        return [len(stretch) for stretch in owner_client.get(address + query).context["stretches"]]

    assert (lengths(""), lengths("?only=spoken")) == ([1, 2], [1])


def test_staff_read_it_without_joining(staff_client, address):
    assert "どちらでしょう？" in staff_client.get(address).text


def test_more_decisions_make_no_more_queries(owner_client, address, room, owner):
    counts = []
    for reason in ("cooldown", "ending", "calm"):
        decide(room, owner, "続き", reason=reason)
        with CaptureQueriesContext(connection) as queries:
            owner_client.get(address)
        counts.append(len(queries))

    assert counts[0] == counts[2]
