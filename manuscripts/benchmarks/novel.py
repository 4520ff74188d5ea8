"""The time and peak memory of `convdash review` on one novel, as a whole process."""

import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from convdash.benchmarking import between
from convdash.management.base import BadInput
from manuscripts.management.reading import refusing_bad_files
from manuscripts.vault.files import MOST_CHARACTERS, read_file
from manuscripts.vault.manuscript import read_manuscript

PATIENCE_SECONDS = 300
_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
"""In the unit of ``ru_maxrss``."""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a manuscript of up to 200,000 characters")
    parser.add_argument(
        "--runs", type=between(1, 20), default=5, help="of each command (default: %(default)s)"
    )
    parser.add_argument(
        "--baseline",
        metavar="COMMAND",
        help="another checker to run in turn with it; the path of the prose, as UTF-8, is added at the end",
    )


def run(*, file: Path, runs: int, baseline: str | None, **options: Any) -> dict[str, Any]:
    prose = _read_prose(file)
    with tempfile.TemporaryDirectory(prefix="convdash-bench-") as folder:
        once, tenfold = Path(folder, "once.txt"), Path(folder, "tenfold.txt")
        once.write_text(prose, encoding="utf-8")
        tenfold.write_text("\n".join([prose] * 10), encoding="utf-8")
        commands = {"baseline": [*shlex.split(baseline), str(once)]} if baseline else {}
        commands |= {"ours": _review(file), "once": _review(once), "tenfold": _review(tenfold)}
        # Taking turns spreads any other load on the machine over all of them.
        rounds = [{name: _measure(command) for name, command in commands.items()} for _ in range(runs)]
    seconds = {name: median(usages[name].seconds for usages in rounds) for name in commands}
    megabytes = {name: round(max(usages[name].megabytes for usages in rounds)) for name in commands}
    figures = {
        "characters": len(prose),
        "seconds": round(seconds["ours"], 2),
        "peak_mb": megabytes["ours"],
        "tenfold_seconds": round(seconds["tenfold"], 2),
        "tenfold_peak_mb": megabytes["tenfold"],
        "tenfold_ratio": round(seconds["tenfold"] / seconds["once"], 1),
    }
    if baseline:
        figures |= {
            "baseline_seconds": round(seconds["baseline"], 2),
            "baseline_peak_mb": megabytes["baseline"],
            "times_as_fast": round(seconds["baseline"] / seconds["ours"], 2),
        }
    return figures


def _read_prose(file: Path) -> str:
    with refusing_bad_files():
        prose = read_manuscript(str(file), read_file(file)).prose.text
    if 10 * (len(prose) + 1) > MOST_CHARACTERS:
        raise BadInput(f"{file}: ten times its prose would pass the limit of {MOST_CHARACTERS:,} characters")
    return prose


def _review(file: Path) -> list[str]:
    return [sys.executable, "-m", "convdash", "review", str(file), "--format", "json"]


def _measure(command: list[str]) -> Usage:
    """A checker exits 1 when it has found something, so only a silent or higher exit is a failure."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        try:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        except OSError as error:
            raise BadInput(f"{command[0]}: {error.strerror}") from error
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.daemon = True
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode and not (process.returncode == 1 and output.tell()):
            raise BadInput(f"{shlex.join(command)} exited with {process.returncode}")
    return Usage(seconds, usage.ru_maxrss / _MEGABYTE)
