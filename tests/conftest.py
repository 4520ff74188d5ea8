import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.core.cache import cache
from django.db import connections
from django.test import Client
from django.utils import timezone, translation

from convdash.llm.gateway import _gateway_to, site_gateway
from convdash.players.models import Player
from tests.support.clock import START, HandClock
from tests.support.endpoint import FakeEndpoint
from tests.support.sockets import Tabs
from tests.support.visitors import Visitors

PASSWORD = "correct-horse-9"


def pytest_itemcollected(item):
    """So that ``-m django_db`` also finds the tests that reach the database through a fixture."""
    if {"db", "transactional_db"} & set(item.fixturenames) and not item.get_closest_marker("django_db"):
        item.add_marker(pytest.mark.django_db)


@pytest.fixture(autouse=True)
def _nothing_left_over():
    yield
    translation.deactivate()
    timezone.deactivate()
    cache.clear()


@pytest.fixture
def owner(db):
    return Player.objects.create_user("aoi", "aoi@example.com", PASSWORD, display_name="あおい")


@pytest.fixture
def stranger(db):
    return Player.objects.create_user("ren", "ren@example.com", PASSWORD, display_name="れん")


@pytest.fixture
def owner_client(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def staff_client(db):
    client = Client()
    client.force_login(Player.objects.create_superuser("staff"))
    return client


@pytest.fixture
def today(monkeypatch):
    """Pages and the API live at the start of the hand clock's day, which the returned function moves."""

    def move_to(moment):
        monkeypatch.setattr(timezone, "now", lambda: moment)

    move_to(START)
    return move_to


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
async def tabs(transactional_db, clock):
    opened = Tabs(clock)
    yield opened
    await opened.close()
    await sync_to_async(connections.close_all)()
    channel_layers.backends.clear()


@pytest.fixture
def visitors():
    """Players of real server processes."""
    with Visitors() as crowd:
        yield crowd


@pytest.fixture
def endpoint():
    server = FakeEndpoint()
    yield server
    server.stop()


@pytest.fixture
async def llm(endpoint, settings):
    """The site, switched to an LLM on loopback."""
    settings.LLM_BASE_URL = endpoint.url
    gateway = site_gateway()
    yield endpoint
    await gateway.close()
    _gateway_to.cache_clear()
