import asyncio

import pytest
from channels.testing import HttpCommunicator

from convdash.monitoring import capacity, doorman
from convdash.monitoring.capacity import LOWEST_CEILING, SAMPLES, Gauge
from convdash.monitoring.doorman import AT_ONCE, Doorman


class Load:
    """A gauge whose waits and sockets the test sets."""

    def __init__(self):
        self.sockets, self.wait, self.now = [], 0, 0
        self.gauge = Gauge(self.tick, self.sockets)

    def tick(self):
        self.now += self.wait
        return self.now

    async def hold(self, *, sockets, wait, samples=SAMPLES):
        self.sockets[:], self.wait = [None] * sockets, wait
        for _ in range(samples):
            await self.gauge.measure()
        return self.gauge.is_full


@pytest.fixture
def load(monkeypatch):
    load = Load()
    monkeypatch.setattr(capacity, "GAUGE", load.gauge)
    return load


async def test_after_a_busy_spell_a_large_site_fills_up_again_slowly(load):
    assert not await load.hold(sockets=400, wait=0)
    assert await load.hold(sockets=400, wait=1)
    assert await load.hold(sockets=400, wait=0)
    assert not await load.hold(sockets=350, wait=0)
    assert not await load.hold(sockets=400, wait=0, samples=200)


async def test_a_class_is_let_in_as_soon_as_a_busy_spell_is_over(load):
    assert await load.hold(sockets=3, wait=1)
    assert not await load.hold(sockets=40, wait=0)


async def test_a_site_is_strained_before_it_turns_anyone_away(load, settings):
    settings.BUSY_AFTER_MS = 20
    assert (await load.hold(sockets=3, wait=0.005), load.gauge.is_strained) == (False, False)
    assert (await load.hold(sockets=3, wait=0.015), load.gauge.is_strained) == (False, True)


class Site:
    """Counts the requests that it has in hand."""

    def __init__(self):
        self.inside = self.most = 0
        self.door = Doorman(self, path="/runs/")

    async def __call__(self, scope, receive, send):
        self.inside += 1
        self.most = max(self.most, self.inside)
        await asyncio.sleep(0)
        self.inside -= 1
        await send({"type": "http.response.start", "status": 302, "headers": []})
        await send({"type": "http.response.body", "body": b""})

    async def ask(self, method="POST", path="/runs/", language=b"en"):
        request = HttpCommunicator(self.door, method, path, headers=[(b"accept-language", language)])
        return await request.get_response(timeout=30)


async def test_a_crowd_starts_its_games_a_few_at_a_time(load):
    site = Site()
    answers = await asyncio.gather(*(site.ask() for _ in range(AT_ONCE + 5)))
    assert ({answer["status"] for answer in answers}, site.most) == ({302}, AT_ONCE)


async def test_a_full_site_refuses_only_new_games_and_in_the_visitor_s_language(load):
    site = Site()
    await load.hold(sockets=1, wait=1)
    english, japanese = await site.ask(), await site.ask(language=b"ja")
    assert (english["status"], dict(english["headers"])[b"Retry-After"], site.most) == (503, b"15", 0)
    assert ("very busy" in english["body"].decode(), "混み" in japanese["body"].decode()) == (True, True)
    assert [(await site.ask(*other))["status"] for other in (["GET"], ["POST", "/rooms/"])] == [302, 302]


async def test_a_crowded_site_starts_games_in_single_file_and_refuses_those_past_the_queue(load, monkeypatch):
    monkeypatch.setattr(doorman, "LONGEST_QUEUE", 4)
    site = Site()
    await load.hold(sockets=LOWEST_CEILING, wait=0)
    async with site.door.turnstile:
        asked = [asyncio.create_task(site.ask()) for _ in range(5)]
        [refused], waiting = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
        assert (refused.result()["status"], site.most) == (503, 0)
    assert [answer["status"] for answer in await asyncio.gather(*waiting)] == [302] * 4
    assert (site.most, site.door.queueing) == (1, 0)
