"""Making a table, moving at it and watching it."""

import json
import socket
from functools import partial

import pytest

from tests.support.callers import ENDLESS, REMOTE, Caller, at_once, eventually, hosting, refusal
from tiptoe.games.records import read_record

TWO = [{"name": "Ana"}, {"name": "Bo"}]


@pytest.mark.parametrize("game", ["wake-daddy", "tooth-fairy"])
def test_a_watcher_sees_every_step_of_a_game_whose_record_replays_to_the_same_end(server, game):
    host = hosting(server, game, edition="short")
    with host.holding(None).live() as live:
        start = live.next()
        end = host.finish()
        steps = [message for message in live.drain() if message["type"] == "step"]
    record = host.get("/record")
    assert [step["version"] for step in steps] == list(range(start["version"] + 1, end["version"] + 1))
    assert [step["move"] for step in steps] == record["moves"][start["version"] :]
    assert read_record(record).state.as_data() == steps[-1]["state"] == end["state"]
    assert end["steps"][0]["events"] == steps[-1]["events"]
    assert steps[-1]["events"][-1] == {"type": "won", "seat": end["state"]["winner"]}
    assert refusal(host.try_move()) == (409, "game-over")


def test_the_cards_are_dealt_at_once_and_the_deal_can_be_played_back(server):
    host = hosting(server)
    table = host.get(since=0)
    assert table["state"]["next"] == "spin"
    assert [step["move"].split(":")[0] for step in table["steps"]] == ["deal"] * table["version"]
    assert table["steps"][-1]["state"] == table["state"]
    assert host.get(since=table["version"])["steps"] == []
    assert "steps" not in host.get()


def test_a_move_is_refused_for_its_token_then_its_version_then_its_turn(server):
    host = hosting(server, players=["Ana", REMOTE])
    guest, version = host.sit(1), host.get()["version"]
    stranger = host.holding(hosting(server).token)
    assert refusal(host.holding(None).try_move(version - 1)) == (401, "no-token")
    assert refusal(stranger.try_move(version - 1)) == (403, "unknown-token")
    assert refusal(guest.try_move(version - 1)) == (409, "stale")
    assert refusal(guest.try_move(version + 1)) == (409, "stale")
    assert refusal(guest.try_move(version)) == (403, "not-your-turn")
    assert host.get()["version"] == version


def test_only_a_starting_space_can_be_chosen(server):
    host = hosting(server, "tooth-fairy")
    assert host.try_move(move="place:999").status_code == 422
    assert host.try_move(move="place:5").json()["state"]["positions"] == [5, 0]
    table = host.move()
    assert host.try_move(move=next(iter(table["state"]["odds"]))).status_code == 422
    assert host.get()["version"] == 2


def test_of_moves_that_arrive_together_exactly_one_wins_and_the_others_are_told(server):
    host = hosting(server, **ENDLESS)
    with host.live() as live:
        live.next()
        for version in range(8):
            replies = at_once(*[partial(host.try_move, version)] * 4)
            assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
        assert [message["version"] for message in live.drain()] == list(range(9))


def test_a_retry_after_a_lost_reply_does_not_move_twice(server):
    host = hosting(server, **ENDLESS)
    body = json.dumps({"version": 0})
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {host.token}\r\nContent-Length: {len(body)}"
        line.sendall(f"POST /api/tables/{host.id}/moves HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        eventually(lambda: host.get()["version"] == 1)
    assert refusal(host.try_move(0)) == (409, "stale")
    assert [step["version"] for step in host.get(since=0)["steps"]] == [1]


def test_a_ping_is_answered_and_nonsense_is_ignored(server):
    host = hosting(server, "tooth-fairy")
    with host.live() as live:
        assert live.next() == host.holding(None).get()
        for nonsense in ("", "[", '{"type": "new"}', '{"type": "hello", "token": 5}', b"\0", "[" * 4000):
            live.socket.send(nonsense)
        live.send(type="ping")
        assert live.next() == {"type": "pong", "version": 0, "revision": 0}
        live.socket.send("x" * 5000)
        assert live.close_code() == 1009


def test_only_the_host_deletes_a_table_and_its_watchers_are_told(server):
    host = hosting(server, players=["Ana", REMOTE])
    assert refusal(host.sit(1).ask("DELETE")) == (403, "host-only")
    with host.live() as live:
        live.next()
        assert host.ask("DELETE").status_code == 204
        assert live.close_code() == 4404
    assert [host.ask("GET", path).status_code for path in ("", "/record", "/practice")] == [404] * 3
    assert host.try_move(0).status_code == 404


@pytest.mark.parametrize("table_id", ["0" * 32, "x", "%00", "%F0%9F%A6%B7"])
def test_an_unknown_table_is_not_found(server, table_id):
    nobody = Caller(server, table_id)
    assert refusal(nobody.ask("GET")) == (404, "no-such-table")
    with nobody.live() as live:
        assert live.close_code() == 4404


def test_tables_cannot_be_listed(server):
    assert [server.http.get(path).status_code for path in ("/api/tables", "/api/tables/")] == [405, 404]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "wake-dady", "players": TWO}, 'did you mean "wake-daddy"'),
        ({"game": "wake-daddy", "players": TWO[:1]}, "2 to 4 players"),
        ({"game": "wake-daddy", "players": [{"name": "A" * 41}, *TWO]}, "40 characters"),
        ({"game": "wake-daddy", "players": [{"name": "A\0"}, *TWO]}, "control character"),
        ({"game": "wake-daddy", "players": [{"name": 5}, *TWO]}, "players[0].name"),
        ({"game": "wake-daddy", "players": TWO, "edition": "pyproject.toml"}, "not a shipped edition"),
        ({"game": "wake-daddy", "players": TWO, "edition": ENDLESS["edition"]}, "not of wake-daddy"),
        ({**ENDLESS, "players": TWO, "edition": {**ENDLESS["edition"], "teeth": 9}}, "limit of 8"),
        ({"players": TWO}, "`game`"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(server, body, cause):
    reply = server.http.post("/api/tables", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_names_come_back_as_they_were_given(server):
    names = ["<img src=x onerror=alert(1)>", "Zoë 🦷 \"'\\", ""]
    host = hosting(server, players=names)
    assert [player["name"] for player in host.get()["players"]] == names
    assert host.get("/record")["players"] == [{"name": name} for name in names]
