"""Databases that are deleted, replaced, garbled or frozen."""

import signal
import sqlite3
from contextlib import closing

import httpx
import psutil
import pytest

from tests.support.callers import ENDLESS, hosting, refusal
from tests.support.servers import Server


def test_once_the_file_is_deleted_no_move_is_answered_or_shown(tmp_path):
    with Server(tmp_path / "a.db") as server, (host := hosting(server, **ENDLESS)).live() as live:
        (tmp_path / "a.db").unlink()
        assert refusal(host.try_move(0)) == (503, "database")
        assert {message["version"] for message in live.drain()} == {host.get()["version"]} == {0}
        assert server.http.get("/healthz").status_code == 503
        assert "a.db or its -wal file was deleted or replaced" in server.log()


def test_a_garbled_table_is_refused_alone_and_logged_and_its_host_can_delete_it(tmp_path):
    garblings = [
        "UPDATE entries SET entry = 'dael:dog' WHERE number = 3 AND table_key = 1",
        "UPDATE entries SET entry = '{' WHERE number = 3 AND table_key = 2",
        "UPDATE entries SET entry = CAST(x'ff00' AS TEXT) WHERE number = 3 AND table_key = 3",
        "UPDATE tables SET setup = 'oops' WHERE key = 4",
    ]
    with Server(tmp_path / "a.db") as server:
        *garbled, sound = [hosting(server) for _ in range(5)]
        server.kill()
        with closing(sqlite3.connect(tmp_path / "a.db")) as db:
            db.executescript(";".join(garblings))
        server.start()
        for host in garbled:
            assert refusal(host.ask("GET")) == refusal(host.try_move(0)) == (409, "damaged")
            with host.live() as live:
                assert live.close_code() == 4409
            assert server.log().count(f"{host.id[:8]} is damaged") == 1
            assert refusal(host.holding(sound.token).ask("DELETE")) == (403, "host-only")
            assert [host.ask(method).status_code for method in ("DELETE", "GET")] == [204, 404]
        assert sound.try_move().status_code == 200


def test_the_server_stops_while_postgresql_is_frozen(postgres):
    url = postgres.new_database()
    # A server for each signal, so that their waits overlap.
    with Server(url) as first, Server(url) as second:
        servers = {signal.SIGINT: first, signal.SIGTERM: second}
        found = postgres.run(
            "SELECT pid FROM pg_stat_activity WHERE application_name = 'tiptoe' "
            "AND datname = current_database()",
            url,
        )
        backends = [psutil.Process(pid) for (pid,) in found]
        try:
            for backend in backends:
                backend.suspend()
            for stop, server in servers.items():
                with pytest.raises(httpx.ReadTimeout):
                    server.http.get("/healthz", timeout=0.5)
                server.process.send_signal(stop)
            for stop, server in servers.items():
                assert server.process.wait(60) in (0, -stop)
        finally:
            for backend in backends:
                backend.resume()
