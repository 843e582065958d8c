"""`tiptoe serve --share`, through a stand-in for the tunnel."""

import signal
import sys

import pytest

from tests.cli.terminals import called
from tests.support.callers import eventually, hosting
from tests.support.servers import with_constants
from tests.support.sharing import PUBLIC_URL, shared_server

NEW_TABLE = {"game": "wake-daddy", "players": [{"name": "Ana"}, {"name": "Bo"}]}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with shared_server(tmp_path_factory.mktemp("shared"), "--max-new-tables", "2") as server:
        yield server


def test_the_terminal_gives_the_address_and_what_to_know_about_it(shared):
    for fact in PUBLIC_URL, "█", "Cloudflare can read", "only until", "terms", "uptime", "your own":
        assert fact in shared.log()
    assert "Only this computer" not in shared.log()


def test_a_visitor_is_never_taken_for_this_computer(shared):
    at_home = {"url": None, "local_only": True, "tunnel_url": PUBLIC_URL}
    assert shared.http.get("/api/address").json() == at_home
    for visitor in "203.0.113.7", "127.0.0.1", "unknown":
        headers = {"Host": "localhost", "X-Stand-In-Visitor": visitor}
        assert shared.far.http.get("/api/address", headers=headers).json() == at_home | {"local_only": False}


def test_limits_count_each_visitor_apart_whatever_they_claim(shared):
    def new_tables(http, visitor):
        claims = [dict.fromkeys(["CF-Connecting-IP", "X-Forwarded-For"], f"192.0.2.{n}") for n in range(3)]
        headers = [claim | {"X-Stand-In-Visitor": visitor} for claim in claims]
        return [http.post("/api/tables", json=NEW_TABLE, headers=each).status_code for each in headers]

    for visitor in "203.0.113.7", "203.0.113.8", "2001:db8::1", "unknown":
        assert new_tables(shared.far.http, visitor) == [201, 201, 429]
    assert new_tables(shared.far.http, "2001:db8::2") == [429] * 3
    assert new_tables(shared.http, "not through the tunnel") == [201, 201, 429]
    assert [shared.http.post("/api/tables", json=NEW_TABLE).status_code for _ in range(3)] == [201] * 3


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_tunnel_stops_with_the_server(tmp_path, stop):
    # Under nohup, the tests would hand down an ignored SIGHUP.
    script = "import signal as s, tiptoe.cli; s.signal(s.SIGHUP, s.SIG_DFL); tiptoe.cli.main()"
    with shared_server(tmp_path, command=(sys.executable, "-c", script)) as server:
        [tunnel] = server.tunnels
        server.process.send_signal(stop)
        server.process.wait(60)
        assert not tunnel.is_running()
        assert "has stopped" not in server.log()


def test_if_the_tunnel_dies_it_says_so_and_play_goes_on_at_home(tmp_path):
    with shared_server(tmp_path) as server:
        host = hosting(server)
        server.tunnels[0].kill()
        eventually(lambda: "The tunnel has stopped" in server.log())
        assert server.http.get("/api/address").json() == {"url": None, "local_only": True}
        assert host.move()["steps"]


@pytest.mark.parametrize(
    ("fault", "seconds", "reason"), [("offline", 60, "no such host"), ("silent", 0.2, "within 0.2 s")]
)
def test_a_tunnel_that_cannot_be_opened_says_why(tmp_path, fault, seconds, reason):
    command = with_constants("tiptoe.server.tunnel", OPENING_SECONDS=seconds)
    with shared_server(tmp_path, fault=fault, command=command) as server:
        assert reason in server.log()
        assert server.http.get("/api/address").json() == {"url": None, "local_only": True}


def test_without_the_program_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = called("serve", "--share", "--no-open", "--port", 0, "--db", tmp_path / "a.db")
    assert refused.returncode == 2
    assert "brew install cloudflared" in refused.stderr
    assert list(tmp_path.iterdir()) == []
