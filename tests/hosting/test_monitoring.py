import itertools
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from convdash.monitoring import capacity, timings
from convdash.monitoring.capacity import Gauge
from game.models import Run, Turn
from manuscripts.services.works import open_sample
from tests.support.playing import start

PAGE = "/admin/monitoring/timing/"


@pytest.fixture(autouse=True)
def _nothing_unwritten():
    timings._unwritten.clear()


@pytest.fixture
def gauge(monkeypatch):
    """Each of its measurements takes half a second."""
    monkeypatch.setattr(capacity, "GAUGE", slow := Gauge(itertools.count(step=0.5).__next__))
    return slow


async def test_past_capacity_new_runs_are_turned_away_and_one_in_progress_goes_on(
    tabs, owner, owner_client, gauge
):
    tab = await tabs.connect(await sync_to_async(start)(owner), owner)
    begin = sync_to_async(lambda: owner_client.post("/runs/", {"mode": "casual-sprint"}))
    await gauge.measure()
    assert (await begin()).status_code == 302

    for _ in range(5):
        await gauge.measure()
    refused = await begin()
    assert (refused.status_code, refused["Retry-After"], await Run.objects.acount()) == (503, "15", 2)
    assert "very busy" in refused.text
    await tab.open(1)
    assert (await tab.answer(1))["speed"] == 100


async def test_staff_see_latency_fallbacks_tokens_and_the_queue_on_one_page(tabs, owner, staff_client, today):
    tab = await tabs.connect(await sync_to_async(start)(owner), owner)
    await tab.open(1)
    await tab.answer(1)
    await tab.open(2)
    for milliseconds in (20, 30, 1234):
        timings.observe("game.turn", timedelta(milliseconds=milliseconds))
    await timings.write_timings(timezone.now())
    await Turn.objects.filter(number=1).aupdate(fallback="late")
    await sync_to_async(open_sample)(owner)

    context = (await sync_to_async(staff_client.get)(PAGE)).context
    hour = {label: figure for label, figure, _ in context["recent"]}
    assert (hour["Replies"], hour["Reply to result, p50 (ms)"], hour["Reply to result, p99 (ms)"]) == (
        4,
        20,
        1300,
    )
    assert (hour["Turns that fell back to the embedded judge"], hour["LLM tokens"]) == ("100.0%", "0")
    assert context["current"]["Jobs waiting"] == 3


def test_the_page_needs_its_permission(owner, owner_client):
    owner.is_staff = True
    owner.save()
    assert owner_client.get(PAGE).status_code == 403
