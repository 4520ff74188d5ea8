"""Making a digest in a process of its own. In a thread, a big log would hold the server's interpreter."""

import asyncio
import pickle
import subprocess
import sys
import threading

from eavesdrop.logs.digest import Digest, Order, make_digest
from eavesdrop.logs.remarks import Remark, UnreadableLogError

WAITING_SECONDS = 20
WORKING_SECONDS = 120

_turn = threading.Lock()


class BusyError(Exception):
    """Another log is being replayed, and has been for a while."""


def digest_apart(order: Order) -> Digest | Remark:
    """One at a time, since each may take a core and half a gigabyte. A remark says why there is none."""
    if not _turn.acquire(timeout=WAITING_SECONDS):
        raise BusyError
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps(order),
            stdout=subprocess.PIPE,
            timeout=WORKING_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return Remark("too-slow")
    finally:
        _turn.release()
    outcome: Digest | Remark = pickle.loads(done.stdout)
    return outcome


def _answer() -> None:
    try:
        outcome: Digest | Remark = asyncio.run(make_digest(pickle.load(sys.stdin.buffer)))
    except UnreadableLogError as error:
        outcome = error.remark
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
