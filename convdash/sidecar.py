"""A second process for the embedded engines, so that judging takes another core and never stalls a socket.

It is only ever given pure functions. So whenever it is absent, busy dying or at fault, the caller runs the
function itself and gets the same answer.
"""

import asyncio
import gc
import logging
import logging.config
import os
import pickle
import sys
import zlib
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar, TypeVarTuple

from django.conf import settings

logger = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PATIENCE_SECONDS = 15
_HEADER_BYTES = 4
_COMMAND = (sys.executable, "-P", "-c", "from convdash.sidecar import serve; serve()")


@dataclass(frozen=True)
class Parcel(Generic[T]):
    """A large argument that many calls share. It is packed once, and unpacked once."""

    value: T

    @cached_property
    def _packed(self) -> bytes:
        return zlib.compress(pickle.dumps(self.value))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self._packed,)


@lru_cache(maxsize=64)
def _unpack(packed: bytes) -> Parcel[Any]:
    return Parcel(pickle.loads(zlib.decompress(packed)))


class Sidecar:
    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None
        """None until it is ready."""
        self._answers: deque[asyncio.Future[bytes]] = deque()
        self._next_in_line = asyncio.Lock()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self.process and (answer := await self._ask(self.process, function, arguments)):
            result: T = pickle.loads(answer)
            return result
        return function(*arguments)

    @asynccontextmanager
    async def spare_time(self) -> AsyncIterator[None]:
        """For work that may wait: one caller at a time is let in, when nothing else is being done."""
        if self.process is None:
            yield
            return
        async with self._next_in_line:
            while self._answers:
                await asyncio.wait([self._answers[-1]])
            yield

    async def attend(self, warm_up: Callable[[], object]) -> None:
        """Start the process, and pass on its answers until it ends."""
        pipe = asyncio.subprocess.PIPE
        # In a group of its own, Ctrl+C reaches only the server.
        process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=pipe, stdout=pipe, process_group=0)
        assert process.stdin is not None
        try:
            process.stdin.write(_framed(pickle.dumps((_settle_in, (warm_up,)))))
            await _read(process)
            self.process = process
            while True:
                answer = await _read(process)
                self._answers.popleft().set_result(answer)
        except asyncio.IncompleteReadError:
            logger.warning("The engines' process has ended. The server does its work until it is back")
        finally:
            self.process = None
            while self._answers:
                self._answers.popleft().set_result(b"")
            await _bury(process)

    async def _ask(self, process: asyncio.subprocess.Process, function: object, arguments: object) -> bytes:
        assert process.stdin is not None
        process.stdin.write(_framed(pickle.dumps((function, arguments))))
        answer = asyncio.Future[bytes]()
        self._answers.append(answer)
        # Waiting thus never cancels the future, which must keep its place in the line.
        if (await asyncio.wait([answer], timeout=PATIENCE_SECONDS))[0]:
            return answer.result()
        _kill(process)
        return b""


SIDECAR = Sidecar()


def serve() -> None:
    """The process itself. It ends with its input, and so with the server, even after ``kill -9``."""
    logging.config.dictConfig(settings.LOGGING)
    calls, pipe = sys.stdin.buffer, os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not pass for an answer.
    with suppress(BrokenPipeError), os.fdopen(pipe, "wb") as answers:
        while header := calls.read(_HEADER_BYTES):
            call = calls.read(int.from_bytes(header))
            try:
                function, arguments = pickle.loads(call)
                answer = pickle.dumps(function(*arguments))
            except Exception:
                logger.exception("A call failed in the engines' process")
                answer = b""
            answers.write(_framed(answer))
            answers.flush()


def _settle_in(warm_up: Callable[[], object]) -> None:
    warm_up()
    gc.freeze()


def _framed(message: bytes) -> bytes:
    return len(message).to_bytes(_HEADER_BYTES) + message


async def _read(process: asyncio.subprocess.Process) -> bytes:
    assert process.stdout is not None
    return await process.stdout.readexactly(int.from_bytes(await process.stdout.readexactly(_HEADER_BYTES)))


async def _bury(process: asyncio.subprocess.Process) -> None:
    """Kill it and close its pipes. A cancellation waits for that, or the loop might close first."""
    assert process.stdin is not None
    _kill(process)
    process.stdin.close()
    ending = asyncio.create_task(process.communicate())
    try:
        await asyncio.shield(ending)
    finally:
        await ending


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
