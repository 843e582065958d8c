"""What keeps one caller from spoiling it for the rest."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.callers import ENDLESS, REMOTE, eventually, hosting, refusal
from tests.support.servers import Server
from tiptoe.server.rate_limit import RateLimit, subscriber
from tiptoe.server.replies import TooOften

NEW_TABLE = {"game": "wake-daddy", "players": [{"name": "Ana"}, {"name": "Bo"}]}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    flags = "--max-body 3000 --max-nesting 4 --max-sockets 2 --max-new-tables 2 --max-moves 3"
    with Server(
        tmp_path_factory.mktemp("strict") / "a.db", *flags.split(), "--trust-proxy", "127.0.0.1"
    ) as server:
        yield server


def create_from(server, address):
    return server.http.post("/api/tables", json=NEW_TABLE, headers={"x-forwarded-for": address})


def test_a_big_body_is_refused_whether_or_not_it_says_its_length(strict):
    for content in b" " * 3001, iter([b" " * 2000] * 2):
        reply = strict.http.post("/api/tables", content=content)
        assert refusal(reply) == (413, "too-big")
        assert "3,000 bytes" in reply.json()["detail"]


def test_a_big_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        line.sendall(
            b"POST /api/records/replay HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 5242881\r\n\r\n"
        )
        assert line.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("path", ["/healthz", "/static/editions.json"])
def test_headers_are_limited(server, path):
    assert server.http.get(path, headers={"cookie": "a" * 60_000}).status_code == 200
    assert refusal(server.http.get(path, headers={"cookie": "a" * 66_000})) == (431, "too-big")


def test_a_sockets_headers_are_limited_too(server):
    headers = {f"x-{number}": "a" * 6600 for number in range(10)}
    with pytest.raises(InvalidStatus) as refused:
        connect(hosting(server).live_url, additional_headers=headers, proxy=None).close()
    assert refused.value.response.status_code == 431


def test_nesting_is_limited_and_brackets_in_text_do_not_count(strict, server):
    assert strict.http.post("/api/tables", json={**NEW_TABLE, "extra": [[['\\"[[[[[[']]]}).status_code == 201
    assert refusal(strict.http.post("/api/tables", json={**NEW_TABLE, "extra": [[[[]]]]})) == (
        422,
        "too-deep",
    )
    bottomless = b'{"edition": {"a":' + b"[" * 400_000 + b"]" * 400_000 + b"}}"
    assert refusal(server.http.post("/api/tables", content=bottomless)) == (422, "too-deep")


@pytest.mark.parametrize(
    "body", [b"{", b"\xff", b'{"game": "\xff"}', b'{"game": "\\ud800"}', b"[]", b"1e999", b""]
)
def test_a_body_that_is_not_the_right_json_is_refused(server, body):
    assert refusal(server.http.post("/api/tables", content=body))[0] == 422


def test_a_table_has_a_limit_of_moves(strict):
    host = hosting(strict, **ENDLESS)
    host.play_until(lambda table: table["version"] == 3)
    assert refusal(host.try_move()) == (409, "too-many-moves")


def test_a_table_has_a_limit_of_sockets_and_one_that_leaves_makes_room(strict):
    host = hosting(strict).holding(None)
    with host.live() as first:
        first.next()
        with hosting(strict).live() as elsewhere, host.live() as second:
            assert (second.next()["id"], elsewhere.next()["type"]) == (host.id, "table")
            with host.live() as third:
                assert third.close_code() == 4429
        first.drain()
        with host.live() as fourth:
            assert fourth.next()["id"] == host.id


def test_each_address_behind_a_trusted_proxy_has_its_own_share_and_loopback_has_no_limit(strict):
    replies = [create_from(strict, f"198.51.100.{forged}, 203.0.113.1") for forged in range(3)]
    assert [reply.status_code for reply in replies] == [201, 201, 429]
    assert 0 < int(replies[-1].headers["retry-after"]) <= 1800
    assert create_from(strict, "203.0.113.2").status_code == 201
    assert len({hosting(strict).id for _ in range(4)}) == 4


def test_playing_again_counts_as_a_new_table(strict):
    table, statuses = strict.new_table("wake-daddy"), []
    headers = {"x-forwarded-for": "203.0.113.3", "authorization": f"Bearer {table['token']}"}
    for _ in range(3):
        reply = strict.http.post(f"/api/tables/{table['id']}/again", headers=headers)
        table = reply.json()
        statuses.append(reply.status_code)
    assert statuses == [200, 200, 429]


def test_proxy_headers_are_not_believed_unless_the_operator_says_so(tmp_path):
    with Server(tmp_path / "a.db", "--max-new-tables", "2") as server:
        assert [create_from(server, f"203.0.113.{n}").status_code for n in range(3)] == [201, 201, 429]


def test_a_share_comes_back_when_it_said_and_an_ipv6subscriber_shares_one():
    now = 0
    limit = RateLimit(7, clock=lambda: now)
    for number in range(7):
        limit.take(subscriber(f"2001:db8::{number}"))
    with pytest.raises(TooOften) as refused:
        limit.take(subscriber("2001:db8::ffff"))
    limit.take(subscriber("2001:db8:0:1::"))
    now += refused.value.seconds
    limit.take(subscriber("2001:db8::1"))
    with pytest.raises(TooOften):
        limit.take(subscriber("2001:db8::1"))


def test_a_watcher_who_stops_reading_is_dropped_and_the_table_plays_on(server):
    track = [{"color": "red", "noise": f"{number:🦷>40}", "presses": 1} for number in range(120)]
    edition = {
        **server.http.get("/api/editions").json()["wake-daddy"]["short"],
        "spinner": ["red"],
        "track": track,
    }
    host = hosting(server, players=["Ana", REMOTE, "Cy"], edition=edition)
    guest = host.sit(1)
    with ExitStack() as stack:
        stack.enter_context(guest.deaf_socket())
        eventually(lambda: host.get()["players"][1]["connected"])
        healthy = stack.enter_context(host.live())
        for change in range(2000):
            table = host.put("/seats/2", {"holder": ["robot", "host"][change % 2]})
            if not table["players"][1]["connected"]:
                break
        assert not table["players"][1]["connected"]
        version = host.move()["version"]
        assert healthy.until(lambda message: message["type"] == "step")["version"] == version
