"""A table's WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.types import Receive, Send

from tiptoe.server.services import Services
from tiptoe.tables.refusals import NoSuchTable, Unavailable
from tiptoe.tables.room import Room
from tiptoe.tables.tokens import Device, device_of
from tiptoe.tables.views import Pong

#: Unsent messages, beyond what the network's own buffers hold, before a watcher is dropped.
MOST_BEHIND = 128
LONGEST_MESSAGE = 4096

#: A close code and its reason.
Ending = tuple[int, str]
NO_SUCH_TABLE = 4404, "there is no such table"
CROWDED = 4429, "this table has reached its limit of sockets"
TOO_SLOW = 4408, "too far behind"
TRY_LATER = 1013, "the database is down"


class Hello(Struct, tag="hello"):
    token: str | None = None


class Ping(Struct, tag="ping"):
    pass


_MESSAGES: msgspec.json.Decoder[Hello | Ping] = msgspec.json.Decoder(Hello | Ping)


async def watch(services: Services, table_id: str, receive: Receive, send: Send) -> None:
    await receive()
    # Accept even to refuse, because a browser can read a close code but not a failed handshake.
    await send({"type": "websocket.accept"})
    if ending := await _attend(services, table_id, receive, send):
        with suppress(TimeoutError, OSError, RuntimeError):
            async with asyncio.timeout(1):  # A watcher that has stopped reading will not take this either.
                await send({"type": "websocket.close", "code": ending[0], "reason": ending[1]})


async def _attend(services: Services, table_id: str, receive: Receive, send: Send) -> Ending | None:
    try:
        room = await services.lobby.read(table_id)
    except NoSuchTable:
        return NO_SUCH_TABLE
    except Unavailable:
        return TRY_LATER
    if len(room.watchers) >= services.settings.max_sockets:
        return CROWDED
    return await Socket(services, room, send).serve(receive)


class Socket:
    """Has an outbox and a task of its own, so the table never waits for it."""

    def __init__(self, services: Services, room: Room, send: Send) -> None:
        self.device: Device | None = None
        self._usher = services.usher
        self._room = room
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._outbox = deque([msgspec.json.encode(room.view()).decode()])
        self._wake: asyncio.Future[None] | None = None
        self._ended: asyncio.Future[Ending | None] = self._loop.create_future()

    async def serve(self, receive: Receive) -> Ending | None:
        """Gives the reason for closing, or None if the device has gone."""
        self._room.watchers.append(self)
        tasks = [asyncio.create_task(self._write()), asyncio.create_task(self._read(receive))]
        try:
            return await self._ended
        finally:
            self._usher.see_out(self._room, self)
            for task in tasks:
                task.cancel()

    def tell(self, message: str) -> None:
        if len(self._outbox) >= MOST_BEHIND:
            self._end(TOO_SLOW)
            return
        self._outbox.append(message)
        if self._wake and not self._wake.done():
            self._wake.set_result(None)

    def table_deleted(self) -> None:
        self._end(NO_SUCH_TABLE)

    def _end(self, reason: Ending | None) -> None:
        if not self._ended.done():
            self._ended.set_result(reason)

    async def _write(self) -> None:
        try:
            while True:
                while self._outbox:
                    await self._send({"type": "websocket.send", "text": self._outbox.popleft()})
                self._wake = self._loop.create_future()
                await self._wake
        except (OSError, RuntimeError):  # uvicorn's ways of saying that the socket has closed.
            self._end(None)

    async def _read(self, receive: Receive) -> None:
        table = self._room.table
        while (message := await receive())["type"] == "websocket.receive":
            # Ignore what is not understood, so that a newer page can talk to an older server.
            with suppress(msgspec.DecodeError, RecursionError):
                match _MESSAGES.decode(message.get("text") or ""):
                    case Hello(str(token)):
                        self._usher.introduce(self._room, self, device_of(token))
                    case Ping():
                        self.tell(msgspec.json.encode(Pong(table.version, table.revision)).decode())
        self._end(None)
