"""A device at a table, speaking HTTP and WebSocket without a browser."""

import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.uri import parse_uri

PATIENCE = 60
REMOTE = {"name": "Gran", "remote": True}


class Caller:
    def __init__(self, server, table_id, token=None):
        self.server, self.id, self.token = server, table_id, token

    def ask(self, method, path="", body=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, json=body, headers=headers, **options)

    def get(self, path="", **query):
        return self.ask("GET", path, params=query).raise_for_status().json()

    def post(self, path, body=None):
        return self.ask("POST", path, body).raise_for_status().json()

    def put(self, path, body):
        return self.ask("PUT", path, body).raise_for_status().json()

    def try_move(self, version=None, **body):
        return self.ask(
            "POST", "/moves", {"version": self.get()["version"] if version is None else version, **body}
        )

    def move(self):
        return self.try_move().raise_for_status().json()

    def play_until(self, done):
        table = self.get()
        while not done(table):
            table = self.try_move(table["version"]).raise_for_status().json()
        return table

    def finish(self):
        return self.play_until(lambda table: table["state"]["next"] is None)

    def sit(self, seat, **body):
        return self.holding(self.post(f"/seats/{seat}", body or None)["token"])

    def holding(self, token):
        return Caller(self.server, self.id, token)

    def through(self, server):
        return Caller(server, self.id, self.token)

    @property
    def live_url(self):
        return f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"

    @contextmanager
    def live(self, hello=False):
        with connect(self.live_url, proxy=None, max_queue=None, open_timeout=PATIENCE) as connection:
            live = Live(connection)
            if hello:
                live.send(type="hello", token=self.token)
            yield live

    @contextmanager
    def deaf_socket(self):
        """One that says hello and then reads nothing. Gives it with the protocol that makes its frames."""
        with socket.socket() as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            line.connect(("127.0.0.1", self.server.port))
            client = ClientProtocol(parse_uri(self.live_url))
            client.send_request(client.connect())
            line.sendall(b"".join(client.data_to_send()))
            while not client.events_received():
                client.receive_data(line.recv(1024))
            client.send_text(json.dumps({"type": "hello", "token": self.token}).encode())
            line.sendall(b"".join(client.data_to_send()))
            yield line, client


class Live:
    def __init__(self, socket):
        self.socket = socket
        self.seen = []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self):
        self.seen.append(json.loads(self.socket.recv(PATIENCE)))
        return self.seen[-1]

    def until(self, wanted):
        while not wanted(message := self.next()):
            pass
        return message

    def until_connected(self, *flags):
        return self.until(lambda message: [p["connected"] for p in message.get("players", [])] == list(flags))

    def drain(self):
        """Everything that the server had to say before now."""
        self.send(type="ping")
        self.until(lambda message: message["type"] == "pong")
        return [message for message in self.seen if message["type"] != "pong"]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda _: False)
        return closed.value.rcvd and closed.value.rcvd.code


def hosting(server, game="wake-daddy", players=("Ana", "Bo"), **more):
    table = server.new_table(game, players, **more)
    return Caller(server, table["id"], table["token"])


def at_once(*calls):
    """Makes the calls at the same moment, and gives their results in order."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def refusal(reply):
    assert reply.json()["detail"]
    return reply.status_code, reply.json().get("code")


#: A game that no test plays to its end: each of eight teeth needs the one card in 200 that pulls it.
ENDLESS = {
    "game": "tooth-fairy",
    "edition": {
        "format": 1,
        "game": "tooth-fairy",
        "name": "Endless",
        "teeth": 8,
        "spinner": [1, 2, 3],
        "board": ["bed", *["wobbly"] * 119],
        "deck": {"comes-out": 1, "no-luck": 199},
    },
}
