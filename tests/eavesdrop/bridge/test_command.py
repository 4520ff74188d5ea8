import pytest
from asgiref.sync import sync_to_async
from django.core.management import CommandError, call_command
from django.db import connections

from eavesdrop.management.commands import discord as command
from tests.eavesdrop.bridge.loopback import TOKEN


@pytest.fixture
def failure(server, settings, monkeypatch):
    settings.DISCORD_TOKEN = TOKEN
    monkeypatch.setattr(command, "bring_up_to_date", lambda: None)

    @sync_to_async(thread_sensitive=False)
    def run():
        with pytest.raises(CommandError) as raised:
            call_command("discord")
        connections.close_all()
        return raised.value.returncode, str(raised.value)

    return run


async def test_a_missing_extra_is_explained(failure, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    assert await failure() == (2, 'this command needs the "discord" extra: pip install ".[discord]"')


@pytest.mark.parametrize(
    ("token", "words"),
    [("", "is not set"), ("stale", "Discord refused"), ("貼り\n間違い", "that no token has")],
)
async def test_a_missing_or_wrong_token_is_explained(failure, settings, token, words):
    settings.DISCORD_TOKEN = token
    code, message = await failure()
    assert code == 2
    assert words in message
    assert "CONVDASH_DISCORD_TOKEN" in message


async def test_a_refused_intent_is_explained(failure, server):
    server.allows_content = False
    code, message = await failure()
    assert code == 2
    assert "turn on Message Content Intent" in message


async def test_an_unreachable_gateway_is_explained(failure, server):
    server.has_gateway = False
    assert await failure() == (1, "no connection to Discord: the gateway does not answer")
