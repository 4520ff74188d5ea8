"""Real server processes, alone on SQLite or as a pair on PostgreSQL and Redis."""

import errno
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

from convdash.hosting.scratch import ScratchSite
from game.timing import GRACE, MIN_LIMIT
from tests.support.services import Postgres, Redis, eventually

NEVER_BUSY = {"CONVDASH_BUSY_AFTER_MS": "1000000"}
"""Other tests share the processor, and must not get a site's runs turned away."""


@dataclass
class Cluster:
    postgres: Postgres
    redis: Redis
    east: ScratchSite
    west: ScratchSite

    def settle(self):
        """Until both processes are sound, and each has had the time to hear that of the other."""
        [(now,)] = self.postgres.query("SELECT now()")
        sound = """SELECT 1 FROM monitoring_heartbeat
            WHERE seen_at > greatest(%s, failed_at) + interval '2.5 seconds'"""
        eventually(lambda: len(self.postgres.query(sound, now)) == 2)


@contextmanager
def running_cluster(folder, **environment):
    """Both processes start at the same moment, on an empty database."""
    with (
        Postgres() as postgres,
        Redis() as redis,
        started_together(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url, **environment) as sites,
    ):
        yield Cluster(postgres, redis, *sites)


@contextmanager
def started_together(folder, **environment):
    sites = [site_in(folder, **environment) for _ in range(2)]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        for site in sites:
            stack.callback(site.stop)
        list(threads.map(ScratchSite.start, sites))
        yield sites


def site_in(folder, *, worker=False, **environment):
    return ScratchSite(folder, NEVER_BUSY | environment, flags=[] if worker else ["--no-worker"])


def query(site, sql, *values):
    with closing(sqlite3.connect(site.data_dir / "convdash.sqlite3", timeout=20)) as database, database:
        return database.execute(sql, values).fetchall()


def children_of(site, kind):
    children = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            is_child = f"\nPPid:\t{site.process.pid}\n" in status.read_text()
            if is_child and kind in status.with_name("cmdline").read_text():
                children.append(int(status.parent.name))
    return children


def outlast_turn():
    """A real server's clock cannot be moved by hand, so an outage must really last past a deadline."""
    time.sleep(MIN_LIMIT + GRACE.total_seconds() + 0.5)


@contextmanager
def full_disk(site):
    """SQLite's log is emptied first, since it reuses the room that it has."""
    filler = site.data_dir / "filler"
    with closing(sqlite3.connect(site.data_dir / "convdash.sqlite3", timeout=20)) as database:
        eventually(lambda: database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0)
        with pytest.raises(OSError, match=rf"Errno {errno.ENOSPC}"):
            filler.write_bytes(bytes(64 * 2**20))
        try:
            yield
        finally:
            filler.unlink()
