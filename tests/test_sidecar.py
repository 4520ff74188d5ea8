import asyncio
import os
import signal
import subprocess
import time
from contextlib import asynccontextmanager, suppress
from operator import attrgetter

import pytest

from convdash import sidecar
from convdash.sidecar import Parcel, Sidecar
from game.judges.verdict import Exchange
from game.responding import respond


@pytest.fixture(autouse=True)
def _settings_that_any_folder_can_import(monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "convdash.settings")


@asynccontextmanager
async def attended():
    started = Sidecar()
    attending = asyncio.create_task(started.attend(int))
    async with asyncio.timeout(60):
        while started.process is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    yield started
    attending.cancel()
    with suppress(asyncio.CancelledError):
        await attending


@pytest.fixture
async def running():
    async with attended() as started:
        yield started


async def test_without_the_process_the_caller_does_the_work():
    assert await Sidecar().run(os.getpid) == os.getpid()


async def test_each_call_gets_its_own_answer_from_the_other_process(running):
    assert await running.run(os.getpid) == running.process.pid
    abandoned = asyncio.create_task(running.run(time.sleep, 0.05))
    calls = asyncio.gather(*(running.run(str.upper, "a" * size) for size in (1, 300_000, 2)))
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await calls == ["A", "A" * 300_000, "AA"]


async def test_the_judge_says_the_same_there(running):
    exchange = Exchange("昨日、初めてキャンプに行ったんだ。", "いいね！焚き火はした？")
    assert await running.run(respond, exchange, None, {}) == respond(exchange, None, {})


async def test_a_parcel_is_unpacked_once(running):
    parcel = Parcel({"台本": ["こんにちは"]})
    assert await running.run(attrgetter("value"), parcel) == parcel.value
    assert await running.run(id, parcel) == await running.run(id, parcel)


async def test_an_error_is_the_caller_s_and_neither_it_nor_a_print_upsets_the_process(running):
    with pytest.raises(ZeroDivisionError):
        await running.run(divmod, 1, 0)
    await running.run(os.write, 1, b"stray")
    assert await running.run(os.getpid) == running.process.pid


async def test_calls_are_answered_though_the_process_is_killed_under_them(running):
    os.kill(running.process.pid, signal.SIGSTOP)
    calls = asyncio.gather(running.run(os.getpid), running.run(os.getpid))
    await asyncio.sleep(0)
    running.process.kill()
    assert await calls == [os.getpid()] * 2


async def test_a_process_that_hangs_is_given_up_on(running, monkeypatch):
    monkeypatch.setattr(sidecar, "PATIENCE_SECONDS", 0.01)
    process = running.process
    os.kill(process.pid, signal.SIGSTOP)
    assert await running.run(os.getpid) == os.getpid()
    assert await process.wait() == -signal.SIGKILL


async def test_a_stop_that_comes_as_the_process_dies_still_waits_for_its_end():
    async with attended() as running:
        process = running.process
        process.stdout.feed_eof()
        await asyncio.sleep(0)
        assert running.process is None
    assert process.returncode == -signal.SIGKILL
    assert process.stdin.is_closing()


async def test_work_for_spare_time_waits_for_all_that_is_urgent(running):
    done = []

    async def urgent(name):
        done.append(await running.run(str, name))

    async def spare():
        async with running.spare_time():
            await urgent("spare")

    await asyncio.gather(urgent("before"), spare(), urgent("after"))
    assert done == ["before", "after", "spare"]


def test_the_process_ends_with_its_input():
    ended = subprocess.run(sidecar._COMMAND, input=b"", timeout=60, check=False)
    assert ended.returncode == 0
