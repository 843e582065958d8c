"""A private PostgreSQL cluster, on loopback, that a test may stop and start."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

from tests.support.servers import free_port


def find_binaries():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda file: float(file.parts[-3]))
    if not on_path and not debian:
        raise RuntimeError("PostgreSQL is not installed (scripts/test installs it)")
    return Path(on_path or debian[-1]).resolve().parent


def _unprivileged():
    """PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    """Use it in a `with`. `new_database()` gives the URL of an empty database, for `--db`."""

    def __init__(self):
        self.port = free_port()
        self.password = secrets.token_hex(8)
        self._names = (f"test{number}" for number in itertools.count())
        self._user = _unprivileged()
        # Not under pytest's own folder, which another user cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="tiptoe-postgres-"))
        self._process = None

    def url(self, database="postgres"):
        return f"postgresql://tiptoe:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = next(self._names)
        self.run(f"CREATE DATABASE {name}")
        return self.url(name)

    def run(self, sql, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as db:
            cursor = db.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "shared_buffers=16MB"]
        self._process = self._spawn("postgres", f"--port={self.port}", *(f"--{line}" for line in settings))
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.run("SELECT 1")
                return self
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self._log()}")

    def stop(self):
        """Stops as a crash does, with no goodbye and no checkpoint."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def _spawn(self, program, *arguments):
        command = [find_binaries() / program, "-D", self._folder / "data", *arguments]
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=self._folder, **self._user)

    def _log(self):
        return (self._folder / "log").read_text()

    def __enter__(self):
        try:
            (self._folder / "password").write_text(self.password)
            if self._user:
                for path in self._folder, self._folder / "password":
                    os.chown(path, self._user["user"], self._user["group"])
            options = (
                "--username=tiptoe --pwfile=password --auth=password --encoding=UTF8 --no-locale --no-sync"
            )
            if self._spawn("initdb", *options.split()).wait():
                raise RuntimeError(f"initdb failed:\n{self._log()}")
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)


@pytest.fixture(scope="session")
def postgres():
    """One cluster for many tests. A test that stops it starts it again."""
    with Postgres() as cluster:
        yield cluster
