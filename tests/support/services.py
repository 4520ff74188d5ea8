"""Private PostgreSQL and Redis servers on loopback, and a small disk, for tests to use and to break."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

PATIENCE = 90


def eventually(probe):
    """Another process keeps its own time, so there is nothing for it but to ask again."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        initdb = shutil.which("initdb", path=os.pathsep.join([*debian, os.environ["PATH"]]))
        if not (initdb and find_spec("psycopg")):
            lacking("PostgreSQL or the postgres extra")
        self.programs, self.port = Path(initdb).resolve().parent, free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="convdash-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync"]
        assert self._run("initdb", *options).wait() == 0
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self.process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F")
        eventually(self._answers)

    def stop(self):
        """As in a crash: no checkpoint, and every connection cut."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def query(self, sql, *values):
        import psycopg

        with psycopg.connect(self.url) as connection:
            return connection.execute(sql, values).fetchall()

    def _answers(self):
        import psycopg

        with suppress(psycopg.OperationalError):
            return self.query("SELECT 1")

    def _run(self, program, *options):
        command = [self.programs / program, "-D", self.folder, *options]
        return subprocess.Popen(command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL)


class Redis:
    def __init__(self):
        if not (shutil.which("redis-server") and find_spec("channels_redis")):
            lacking("Redis or the redis extra")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        """Empty each time, since it saves nothing."""
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()

    def forget_counts(self):
        import redis

        with redis.Redis.from_url(self.url) as client:
            for key in client.keys(":1:*"):
                client.delete(key)


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


@contextmanager
def small_disk(folder):
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user may not mount a tmpfs")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
