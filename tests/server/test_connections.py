"""Connections that are kept alive, stop half way or never read."""

import json
import socket
import time
from http.client import parse_headers

import pytest

from tests.support.callers import ENDLESS, hosting
from tests.support.servers import Server, with_constants


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    command = with_constants(
        "tiptoe.server.settings", BODY_SECONDS=0.5, IDLE_CONNECTION_SECONDS=2, PING_SECONDS=0.5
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


def test_a_socket_that_sends_pings_and_never_reads_is_closed(impatient):
    with hosting(impatient).deaf_socket() as (line, client), pytest.raises(ConnectionError):
        for _ in range(3000):
            client.send_ping(b"a" * 125)
            line.sendall(b"".join(client.data_to_send()))
            time.sleep(0.01)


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
