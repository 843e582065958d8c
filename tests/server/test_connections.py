"""Connections that are kept alive, stop half way or never read."""

import json
import socket
import sys
from http.client import parse_headers

import pytest

from tests.support.callers import ENDLESS, hosting
from tests.support.servers import Server, with_constants
from tiptoe.server.settings import LONGEST_HEAD


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    command = with_constants(
        "tiptoe.server.settings",
        BODY_SECONDS=0.5,
        IDLE_CONNECTION_SECONDS=1,
        PING_SECONDS=0.5,
        STUCK_SECONDS=1,
    )
    with Server(tmp_path_factory.mktemp("impatient") / "a.db", command=command) as server:
        yield server


def until_closed(server, sent):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line, line.makefile("rb") as got:
        line.sendall(sent)
        return got.read()


def test_a_half_sent_body_is_timed_out(impatient):
    reply = until_closed(impatient, b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{")
    assert reply.startswith(b"HTTP/1.1 408")
    assert b'"code":"too-slow"' in reply


def test_an_idle_connection_is_closed(impatient):
    assert until_closed(impatient, b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n").endswith(b'"ok"}')


def test_a_socket_that_sends_pings_and_never_reads_is_cut_off(impatient):
    with hosting(impatient).deaf_socket() as (line, client):
        client.send_ping(b"a" * 125)
        pings = b"".join(client.data_to_send()) * 1000
        line.settimeout(30)
        with pytest.raises(ConnectionError):
            # Far more answers than the system's buffers hold, which a polite close would wait to deliver.
            for _ in range(3000):
                line.sendall(pings)


def test_on_a_network_with_no_proxy_headers_that_never_end_are_cut_off(tmp_path):
    as_if_on_wifi = "import tiptoe.server.network as n; n.Listening.is_loopback = False"
    command = sys.executable, "-c", f"{as_if_on_wifi}; from tiptoe.cli import main; main()"
    with Server(tmp_path / "a.db", command=command) as server:
        head = b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(LONGEST_HEAD + 1, b"a")
        assert until_closed(server, head).startswith(b"HTTP/1.1 400")
        assert server.http.get("/healthz", headers={"cookie": "a" * 60_000}).status_code == 200
        with (host := hosting(server)).live() as live:
            live.next()
            assert host.move()["state"] == live.until(lambda message: message["type"] == "step")["state"]


def test_moves_sent_together_or_on_a_closing_connection_are_each_answered_in_order(server):
    table = hosting(server, **ENDLESS)
    version = table.get()["version"]

    def move(ahead, connection="keep-alive"):
        body = json.dumps({"version": version + ahead})
        return (
            f"POST /api/tables/{table.id}/moves HTTP/1.1\r\nHost: here\r\nConnection: {connection}\r\n"
            f"Authorization: Bearer {table.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        ).encode()

    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line, line.makefile("rb") as got:

        def reply():
            status, headers = got.readline().split()[1], parse_headers(got)
            assert headers["date"]
            return int(status), json.loads(got.read(int(headers["content-length"]))).get("version")

        line.sendall(move(0) + move(0) + move(1))
        assert [reply() for _ in range(3)] == [(200, version + 1), (409, None), (200, version + 2)]
        line.sendall(move(2, "close"))
        assert (reply(), got.read()) == ((200, version + 3), b"")
