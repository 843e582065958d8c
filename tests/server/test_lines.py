"""Kept-alive connections, on real uvicorn."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from http.client import parse_headers

import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from websockets.asyncio.client import connect

from tests.support.callers import ENDLESS, hosting
from tiptoe.server.lines import LineProtocol

PATIENCE = 0.5


async def slowly(request):
    await asyncio.sleep(float(request.query_params["seconds"]))
    return PlainTextResponse("done")


async def echo(websocket):
    await websocket.accept()
    await websocket.send_text(await websocket.receive_text())


@asynccontextmanager
async def serving():
    app = Starlette(routes=[Route("/", slowly), WebSocketRoute("/echo", echo)])
    options = {"http": LineProtocol, "ws": "websockets-sansio", "timeout_keep_alive": PATIENCE}
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(30):
                yield listener.getsockname()
        finally:
            server.should_exit = True
            await running


def request(seconds):
    return b"GET /?seconds=%f HTTP/1.1\r\nHost: here\r\n\r\n" % seconds


def replies_until_closed(*sendings):
    async def converse(address, sent):
        reader, writer = await asyncio.open_connection(*address)
        writer.write(sent)
        received = await reader.read()
        writer.close()
        return received.count(b"done")

    async def run():
        async with serving() as address:
            return await asyncio.gather(*(converse(address, sent) for sent in sendings))

    return asyncio.run(run())


def test_a_connection_is_closed_when_it_says_nothing_stops_half_way_or_has_been_answered():
    assert replies_until_closed(b"", b"GET / HT", request(0)) == [0, 0, 1]


def test_a_slow_reply_and_the_requests_queued_behind_it_are_waited_for():
    assert replies_until_closed(request(3 * PATIENCE) + request(0) + request(0)) == [3]


def test_a_quiet_websocket_stays_open():
    async def run():
        async with serving() as (host, port), connect(f"ws://{host}:{port}/echo", proxy=None) as live:
            await asyncio.sleep(3 * PATIENCE)
            await live.send("still here")
            return await live.recv()

    assert asyncio.run(run()) == "still here"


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
