"""What a server and the processes that it starts use of the machine. It is read from Linux's /proc."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

SAMPLE_SECONDS = 1


@dataclass
class Usage:
    """Each is None without /proc."""

    peak_mb: int | None = None
    """Resident memory, with a page that several processes share, as of the dictionary, counted once."""
    server_cores: float | None = None
    helper_cores: float | None = None


@contextmanager
def watch_usage(server: int, *, seconds: float) -> Iterator[Usage]:
    """The figures are there once the block, which takes ``seconds``, has ended."""
    usage, stopping = Usage(), threading.Event()
    if not Path("/proc", str(server), "smaps_rollup").exists():
        yield usage
        return

    def sample() -> None:
        while not stopping.wait(SAMPLE_SECONDS):
            with suppress(OSError):  # A process has just ended.
                usage.peak_mb = max(usage.peak_mb or 0, round(sum(map(_kilobytes, _family(server))) / 1024))

    before = {process: _busy_seconds(process) for process in _family(server)}
    (sampler := threading.Thread(target=sample)).start()
    try:
        yield usage
    finally:
        stopping.set()
        sampler.join()
    busy = {process: _busy_seconds(process) - before.get(process, 0) for process in _family(server)}
    usage.server_cores = round(busy.pop(server) / seconds, 2)
    usage.helper_cores = round(sum(busy.values()) / seconds, 2)


def _family(process: int) -> list[int]:
    family = [process]
    for children in Path("/proc", str(process), "task").glob("*/children"):
        with suppress(OSError):  # A request's thread has just ended.
            family += map(int, children.read_text().split())
    return family


def _kilobytes(process: int) -> int:
    """The proportional set size."""
    summary = Path("/proc", str(process), "smaps_rollup").read_text()
    return sum(map(int, re.findall(r"^Pss:\s+(\d+)", summary, re.MULTILINE)))


def _busy_seconds(process: int) -> float:
    user, system = Path("/proc", str(process), "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
