"""A table's WebSocket: changes go out, and moves come in."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct
from starlette.types import Receive, Scope, Send

from tiptoe.games.errors import BadInput
from tiptoe.games.protocol import Data
from tiptoe.server.replies import NoToken
from tiptoe.server.request import converted
from tiptoe.server.routes.tables import NewMove, play
from tiptoe.server.services import Services
from tiptoe.server.settings import LONGEST_TOY, MOST_UNREAD, POKES_A_SECOND
from tiptoe.tables.live.room import Room
from tiptoe.tables.refusals import Damaged, NoSuchTable, Refusal, Unavailable
from tiptoe.tables.tokens import Device, device_of
from tiptoe.tables.views import Pong, as_message

log = logging.getLogger("tiptoe")


class Close(NamedTuple):
    code: int
    reason: str


NO_SUCH_TABLE = Close(4404, "there is no such table")
DAMAGED = Close(4409, "this table is damaged")
CROWDED = Close(4429, "this table has reached its limit of sockets")
TRY_LATER = Close(1013, "try again in a moment")


class Refused(Struct, tag="refused"):
    """`version` is the one that the move gave."""

    version: int
    code: str
    detail: str


class SocketEndpoint:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        with suppress(OSError):  # ASGI's word for a client that has gone.
            # Accept even to refuse, because a browser can read a close code but not a failed handshake.
            await send({"type": "websocket.accept"})
            if close := await self._serve(scope["path_params"]["id"], receive, send):
                await send({"type": "websocket.close", "code": close.code, "reason": close.reason})

    async def _serve(self, table_id: str, receive: Receive, send: Send) -> Close | None:
        try:
            room = await self._services.lobby.read(table_id)
        except NoSuchTable:
            return NO_SUCH_TABLE
        except Damaged:
            return DAMAGED
        except Unavailable:
            return TRY_LATER
        if len(room.watchers) >= self._services.settings.max_sockets:
            return CROWDED
        return await Socket(self._services, room).run(receive, send)


class Socket:
    """One watcher. Its messages wait in a queue, so that a slow reader never holds up the table."""

    def __init__(self, services: Services, room: Room) -> None:
        self.device: Device | None = None
        self._services = services
        self._room = room
        self._outbox: asyncio.Queue[str | Close] = asyncio.Queue()
        self._unread = 0
        self._next_poke = 0.0
        self._deadline = asyncio.timeout(None)

    def tell(self, message: str) -> None:
        if self._unread > MOST_UNREAD:
            self._drop()
        else:
            self._unread += _size(message)
            self._outbox.put_nowait(message)

    def dismiss(self, *, deleted: bool) -> None:
        self._outbox.put_nowait(NO_SUCH_TABLE if deleted else TRY_LATER)

    async def run(self, receive: Receive, send: Send) -> Close | None:
        """Lasts until either side ends it, and gives the reason to close with, if one can still be sent."""
        reader = asyncio.create_task(self._read(receive))
        try:
            async with self._deadline:
                self._services.hub.join(self._room, self)
                while isinstance(message := await self._outbox.get(), str):
                    self._unread -= _size(message)
                    await send({"type": "websocket.send", "text": message})
                return message
        except TimeoutError:
            return None
        finally:
            self._services.hub.leave(self._room, self)
            async with self._room.lock:  # A move that is being stored must still be shown to the others.
                reader.cancel()

    def _drop(self) -> None:
        if self._deadline.when() is None and self in self._room.watchers:
            self._deadline.reschedule(0)

    async def _read(self, receive: Receive) -> None:
        try:
            while (message := await receive())["type"] == "websocket.receive":
                # Ignore what is not understood, so that a newer page can talk to an older server.
                with suppress(msgspec.DecodeError, RecursionError):
                    await self._answer(msgspec.json.decode(message.get("text") or ""))
        except Exception:
            log.exception("A socket failed")
        self._drop()

    async def _answer(self, message: Data) -> None:
        table = self._room.table
        match message:
            case {"type": "move"}:
                await self._move(message)
            case {"type": "hello", "token": str(token)}:
                self._services.hub.identify(self._room, self, device_of(token))
            case {"type": "poke", "toy": str(toy)} if len(toy) <= LONGEST_TOY:
                if (now := time.monotonic()) >= self._next_poke:
                    self._next_poke = now + 1 / POKES_A_SECOND
                    self._services.hub.poke(self._room, self, toy)
            case {"type": "ping"}:
                self.tell(as_message(Pong(table.version, table.revision)))

    async def _move(self, message: Data) -> None:
        table = self._room.table
        try:
            if self.device is None:
                raise NoToken('a move needs a token (send "hello" with it first)', "no-token")
            await play(self._services, table.id, self.device, converted(message, NewMove, "message"))
        except (Refusal, BadInput) as refusal:
            version = message["version"] if type(message.get("version")) is int else table.version
            self.tell(as_message(Refused(version, refusal.code, str(refusal))))


def _size(message: str) -> int:
    return len(message) if message.isascii() else len(message.encode())
