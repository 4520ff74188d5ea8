"""The worker process that ``serve`` keeps beside it."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2
_COMMAND = (sys.executable, "-P", "-m", "convdash", "worker", "--attached")


@contextmanager
def supervised_worker() -> Iterator[None]:
    """The worker reads a pipe that only we hold open, so it ends when we do, even by ``kill -9``."""
    lifeline, held = os.pipe()
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            # In a group of its own, Ctrl+C reaches only the server. In a session of its own, Linux
            # would also give it a fair share of the processor, however nice it was.
            code = subprocess.call(_COMMAND, stdin=lifeline, stdout=subprocess.DEVNULL, process_group=0)
            if not stopping.wait(RESTART_SECONDS):
                logger.warning("The worker ended with status %s, and is being started again", code)

    threading.Thread(target=supervise, daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        os.close(held)


def end_with_server() -> None:
    """In the worker. A job that this cuts off is taken up again when its lease lapses."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
