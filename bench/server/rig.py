"""Starts a server on one core and a load on another, and measures the server. Linux only."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent
SERVER_CORE, LOAD_CORE, *_ = sorted(os.sched_getaffinity(0))


class Server(NamedTuple):
    side: str
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 2**20


class Result(NamedTuple):
    moves_a_second: float
    p50_ms: float
    p99_ms: float
    megabytes: float
    cpu_us_a_move: float
    load_busy_percent: float


def install_packages() -> None:
    if not (HERE / "node_modules/boardgame.io").exists():
        options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", *options], cwd=HERE, check=True, stdout=sys.stderr)


@contextmanager
def scratch_database() -> Iterator[Path]:
    """Here or in BENCH_DIR, because the usual temporary folder may be in memory, where syncing is free."""
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=os.environ.get("BENCH_DIR", HERE)) as folder:
        yield Path(folder) / "tiptoe.db"


@contextmanager
def serving(side: str, database: Path | None = None) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if side == "peer":
        command = ["node", HERE / "peer-server.js", port]
    else:
        command = [sys.executable, "-m", "tiptoe", "serve", "--no-open", "--port", port, "--db", database]
    env = {**os.environ, "NODE_ENV": "production"}
    with _pinned(SERVER_CORE, command, env=env, stdout=subprocess.DEVNULL) as process:
        while not _answers(port):
            if process.poll() is not None:
                sys.exit(f"the {side} server did not start")
            time.sleep(0.1)
        yield Server(side, port, psutil.Process(process.pid))


def play(server: Server, tables: int, warm_up: float, seconds: float, pause: float = 0) -> Result:
    command = ["node", HERE / "load.js", server.side, server.port, tables, warm_up, seconds, pause]
    with _pinned(LOAD_CORE, command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as load:
        if not load.stdout.readline():
            sys.exit("the load failed")
        cpu_before = server.cpu_seconds()
        run = json.loads(load.stdout.readline())
        cpu = (server.cpu_seconds() - cpu_before) / run["moves"]
        rate = run["moves"] / run["seconds"]
        return Result(rate, run["p50"], run["p99"], server.megabytes(), cpu * 1e6, run["busy"] * 100)


def print_table(rows: dict[str, Result]) -> None:
    print(f"{'':22}{'moves/s':>9}{'p50 ms':>9}{'p99 ms':>9}{'MB':>9}{'CPU µs':>9}{'load %':>9}")
    for name, result in rows.items():
        print(f"{name:22}" + "".join(f"{value:9.{0 if value >= 100 else 2}f}" for value in result))


@contextmanager
def _pinned(core: int, command: list[object], **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(["taskset", "--cpu-list", *map(str, [core, *command])], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
