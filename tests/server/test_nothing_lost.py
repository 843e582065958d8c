"""Killed servers, full disks and backups."""

import json
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import WebSocketException

from tests.cli.terminals import called, tiptoe
from tests.support.callers import ENDLESS, REMOTE, eventually, hosting, refusal
from tests.support.servers import Server


@contextmanager
def under_load(server, hosts, seen):
    """Plays at every table until the server is killed, noting each move that a mover or a watcher sees."""

    def play(host):
        with suppress(httpx.TransportError):
            version = host.get()["version"]
            while True:
                [step] = host.try_move(version).raise_for_status().json()["steps"]
                version = step["version"]
                seen.add((host.id, version, step["move"]))

    def watch(host):
        with suppress(WebSocketException, OSError), host.live() as live:
            for message in map(json.loads, live.socket):
                if message["type"] == "step":
                    seen.add((host.id, message["version"], message["move"]))

    with ThreadPoolExecutor(2 * len(hosts)) as threads:
        before = len(seen)
        jobs = [threads.submit(job, host) for host in hosts for job in (play, watch)]
        try:
            eventually(lambda: len(seen) > before + 80)
            yield
        finally:
            server.kill()
        for job in jobs:
            job.result()


def stored(hosts):
    return {(host.id, *move) for host in hosts for move in enumerate(host.get("/record")["moves"], start=1)}


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_move_that_anyone_saw_survives_repeated_kills_under_load(kind, tmp_path, request):
    database = tmp_path / "a.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    with Server(database) as server:
        hosts, seen = [hosting(server, **ENDLESS) for _ in range(6)], set()
        for _ in range(2):
            with under_load(server, hosts, seen):
                server.kill()
            server.start()
            assert seen <= stored(hosts)


def test_seats_and_tokens_survive_a_kill_and_no_secret_is_stored_or_logged(tmp_path):
    with Server(tmp_path / "a.db") as server:
        host = hosting(server, players=[REMOTE, "Bo"])
        guest = host.sit(0, claim="a-secret-claim")
        host.post("/again")
        with guest.live(hello=True) as live:
            live.drain()
            before = host.get(since=0)
            server.kill()
        files = b"".join(file.read_bytes() for file in tmp_path.iterdir()).decode("latin-1")
        server.start()
        guest.get()
        assert host.get(since=0) == before
        assert host.sit(0, claim="a-secret-claim").token == guest.token
        assert guest.try_move().status_code == 200
        assert "Gran" in files
        for secret in host.token, guest.token, "a-secret-claim":
            assert secret not in files + server.log()
        assert host.id not in server.log()


def test_on_a_full_disk_a_move_gets_503_and_is_not_shown_and_play_resumes_when_there_is_room(tmp_path):
    with Server(tmp_path / "a.db") as server, (host := hosting(server, **ENDLESS)).live() as live:
        live.next()
        process = psutil.Process(server.process.pid)
        roomy = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, ((tmp_path / "a.db-wal").stat().st_size, roomy[1]))
        for _ in range(2):
            reply = host.try_move(0)
            assert (refusal(reply), reply.headers["retry-after"]) == ((503, "database"), "2")
        assert server.http.post("/api/tables", json={**ENDLESS, "players": [{}, {}]}).status_code == 503
        assert {host.get()["version"]} == {message["version"] for message in live.drain()} == {0}
        assert "The database cannot be used" in server.log()
        assert server.http.get("/healthz").status_code == 503
        process.rlimit(resource.RLIMIT_FSIZE, roomy)
        assert server.http.get("/healthz").status_code == 200
        assert host.try_move(0).status_code == 200
        assert live.until(lambda message: message["type"] == "step")["version"] == 1


def test_a_backup_made_during_play_has_every_move_seen_before_it(tmp_path):
    (tmp_path / "safe").mkdir()
    copy, seen = tmp_path / "safe/copy.db", set()
    with Server(tmp_path / "a.db") as server:
        hosts = [hosting(server, **ENDLESS) for _ in range(3)]
        with under_load(server, hosts, seen):
            before = seen.copy()
            assert "Copied 3 tables" in tiptoe("backup", copy, "--db", tmp_path / "a.db").stdout
    assert list(copy.parent.iterdir()) == [copy]
    with Server(copy) as restored:
        hosts = [host.through(restored) for host in hosts]
        assert before <= stored(hosts)
        assert hosts[0].try_move().status_code == 200
        for arguments, cause in [
            ((copy, "--db", tmp_path / "a.db"), "exists already"),
            ((tmp_path / "b.db", "--db", tmp_path / "missing.db"), "no such file"),
            ((tmp_path / "b.db", "--db", "~nosuch/x.db"), "no such home folder"),
            ((tmp_path / "nowhere/b.db", "--db", copy), "cannot be written"),
            ((tmp_path / "b.db", "--db", "postgresql://127.0.0.1/tiptoe"), "pg_dump"),
        ]:
            refused = called("backup", *arguments)
            assert (refused.returncode, cause in refused.stderr) == (2, True), refused.stderr
    assert not (tmp_path / "b.db").exists()
    assert not (tmp_path / "missing.db").exists()
