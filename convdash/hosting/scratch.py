"""A real server in a process of its own, for benchmarks and browser tests."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

# A scratch site must never reach the database, the mail server or the LLM account of a real one.
_SITE_VARIABLES = ("CONVDASH_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_")


def scratch_environment(data_dir: Path, extra: Mapping[str, str] | None = None) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_SITE_VARIABLES)}
    return {**inherited, "CONVDASH_DATA_DIR": str(data_dir), **(extra or {})}


class ScratchSite:
    def __init__(
        self, data_dir: Path, environment: Mapping[str, str] | None = None, *, flags: Sequence[str] = ()
    ) -> None:
        self.flags = flags
        self.environment = scratch_environment(data_dir, environment)
        self.data_dir = data_dir
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """Return once the site answers. After a stop, it comes back on the same port."""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "convdash", "serve", "--port", str(self.port), *self.flags],
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self.process.stdout is not None
        address = re.search(r":(\d+)/$", self.process.stdout.readline())
        if address is None:
            self.stop()
            raise RuntimeError("the server stopped before it was ready")
        self.port = int(address[1])

    def stop(self) -> None:
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
