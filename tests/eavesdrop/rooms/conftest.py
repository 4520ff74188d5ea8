import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import connections

from convdash.llm.endpoint import configured_endpoint
from convdash.players.models import Player
from eavesdrop.listener.decisions import Decision, Reason, State
from eavesdrop.services import members
from eavesdrop.services.listening import judging
from eavesdrop.services.rooms import open_room
from tests.support.clock import START
from tests.support.rooms import Seats
from tests.support.sockets import PATIENCE


@pytest.fixture
def friend(db):
    return Player.objects.create_user("ken", display_name="けん")


@pytest.fixture
def room(owner, friend):
    room = open_room(owner, name="週末の相談", member_name="あおい", topic="どこへ行く？", now=START)
    members.join(room.pk, friend, name="けん", now=START)
    return room


@pytest.fixture
def place(room, friend):
    return room.members.get(player=friend)


@pytest.fixture
async def threads(transactional_db):
    yield
    await sync_to_async(connections.close_all)()
    channel_layers.backends.clear()


@pytest.fixture
async def seats(threads, clock):
    opened = Seats(clock)
    yield opened
    await opened.close()


class Mind:
    """Stands in for the listener's steps, and can be held in the middle of them."""

    def __init__(self):
        self.decision = Decision(State.ACTIVE, False, Reason.CALM, version="7")
        self.situations = []
        self.began, self.may_finish = threading.Event(), threading.Event()
        self.may_finish.set()

    async def decide(self, situation, **engines):
        self.situations.append(situation)
        self.began.set()
        assert self.may_finish.wait(PATIENCE)  # It blocks its thread, as a classifier at work does.
        return self.decision

    def will_speak(self, text="土曜と日曜、どちらでしょう？", *, reason=Reason.MISUNDERSTANDING, **detail):
        state = None if reason is Reason.CALLED else State(reason)
        self.decision = Decision(state, True, reason, text, version="7", detail=detail)

    def hold(self):
        self.began.clear()
        self.may_finish.clear()

    async def at_work(self):
        assert await asyncio.to_thread(self.began.wait, PATIENCE)


@pytest.fixture
def mind(monkeypatch):
    mind = Mind()
    monkeypatch.setattr(judging, "decide", mind.decide)
    yield mind
    mind.may_finish.set()


@pytest.fixture
def outside_model(endpoint, settings):
    settings.LLM_BASE_URL = endpoint.url
    yield endpoint
    if judging.gateway_to.cache_info().currsize:
        gateway = judging.gateway_to(configured_endpoint())
        asyncio.run_coroutine_threadsafe(gateway.close(), judging.judging_loop()).result(PATIENCE)
        judging.gateway_to.cache_clear()
