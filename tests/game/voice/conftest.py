from urllib.parse import quote

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from convdash.llm.gateway import site_transcriber
from tests.support.playing import start
from tests.support.speaking import SAID, transcribing


@pytest.fixture
def run(tabs, owner):
    return start(owner, voice=True)


@pytest.fixture
async def tab(tabs, run, owner):
    return await tabs.connect(run, owner)


@pytest.fixture
def speak(owner_client, run, clock, monkeypatch):
    """Upload a clip, ``after`` seconds from now."""
    monkeypatch.setattr(timezone, "now", clock.now)

    async def upload(wav, *, after=0, turn=1, transcript=SAID, client=owner_client, run=run):
        clock.advance(after)
        headers = {} if transcript is None else {"X-Transcript": quote(transcript)}
        address = f"/runs/{run.pk}/turns/{turn}/speech/"
        return await sync_to_async(client.generic)("POST", address, wav, "audio/wav", headers=headers)

    return upload


@pytest.fixture
async def transcriber(llm):
    gateway = site_transcriber()
    yield transcribing(llm)
    await gateway.close()
