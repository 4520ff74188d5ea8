import pytest
from asgiref.sync import sync_to_async

from tests.support.duelling import begin


@pytest.fixture
async def table(tabs, owner, stranger):
    """A duel that has just begun, with the sockets of its first and its second speaker."""
    duel = await sync_to_async(begin)(owner, stranger)
    return duel, await tabs.connect(duel, owner), await tabs.connect(duel, stranger)
