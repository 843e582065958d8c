"""A real `tiptoe serve` in its own process, on loopback."""

import socket
import subprocess
import sys
import tempfile
import time

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def with_constants(module, **values):
    """A `command` for a server whose fixed limits are changed, so that a test need not wait for them."""
    script = f"import {module} as m; vars(m).update({values!r}); from tiptoe.cli import main; main()"
    return sys.executable, "-c", script


class Server:
    """Use it in a `with`. After `kill()`, `start()` brings it back on the same port and database."""

    def __init__(self, db, *flags, command=(sys.executable, "-m", "tiptoe"), env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._command = [*command, "serve", "--no-open", "--port", str(self.port), "--db", str(db), *flags]
        self._env = env
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed in __exit__)

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=self._log, stderr=self._log, env=self._env)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.http.get("/healthz")
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def new_table(self, game, players=("Ana", "Bo"), **more):
        players = [{"name": player} if isinstance(player, str) else player for player in players]
        reply = self.http.post("/api/tables", json={"game": game, "players": players, **more})
        assert reply.status_code == 201, reply.text
        return reply.json()

    def table(self, table):
        return self.http.get(f"/api/tables/{table['id']}").raise_for_status().json()

    def move(self, table, token=None, version=None, **choice):
        """Makes the next move, by default with the host's token, and gives the table after it."""
        reply = self.http.post(
            f"/api/tables/{table['id']}/moves",
            json={"version": self.table(table)["version"] if version is None else version, **choice},
            headers={"Authorization": f"Bearer {token or table['token']}"},
        )
        return reply.raise_for_status().json()

    def page_url(self, table, token=None):
        return f"{self.url}/t/{table['id']}#token={token or table['token']}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self._log.close()
