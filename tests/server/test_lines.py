"""When a kept-alive connection is closed. It runs real uvicorn, with a short patience."""

import asyncio
import socket
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from websockets.asyncio.client import connect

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
