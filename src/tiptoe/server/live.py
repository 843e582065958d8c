"""A table's WebSocket."""

from contextlib import suppress
from functools import lru_cache

import msgspec
from msgspec import Struct
from starlette.types import Receive, Scope, Send
from websockets.frames import Close, Frame, Opcode

from tiptoe.server.lines import Line
from tiptoe.server.services import Services
from tiptoe.tables.refusals import NoSuchTable, Unavailable
from tiptoe.tables.room import Room
from tiptoe.tables.tokens import Device, device_of
from tiptoe.tables.views import Pong

LONGEST_MESSAGE = 4096

NO_SUCH_TABLE = Close(4404, "there is no such table")
CROWDED = Close(4429, "this table has reached its limit of sockets")
TRY_LATER = Close(1013, "try again in a moment")


class Hello(Struct, tag="hello"):
    token: str | None = None


class Ping(Struct, tag="ping"):
    pass


_MESSAGES: msgspec.json.Decoder[Hello | Ping] = msgspec.json.Decoder(Hello | Ping)


class Socket:
    """Writes straight to the line. ASGI's send may wait, so each socket would need a queue and a task."""

    def __init__(self, line: Line) -> None:
        self.device: Device | None = None
        self._line = line

    def tell(self, message: bytes) -> None:
        self._line.write_or_drop(_text_frame(message))

    def dismiss(self, *, deleted: bool) -> None:
        close = NO_SUCH_TABLE if deleted else TRY_LATER
        self._line.write(Frame(Opcode.CLOSE, close.serialize()).serialize(mask=False))
        self._line.close()


@lru_cache(maxsize=1)
def _text_frame(message: bytes) -> bytes:
    """Every watcher of a table gets the same bytes."""
    return Frame(Opcode.TEXT, message).serialize(mask=False)


class Live:
    """The ASGI app for one table's socket."""

    def __init__(self, services: Services) -> None:
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        # Accept even to refuse, because a browser can read a close code but not a failed handshake.
        await send({"type": "websocket.accept"})
        try:
            room = await self._services.lobby.read(scope["path_params"]["id"])
        except NoSuchTable:
            return await _refuse(send, NO_SUCH_TABLE)
        except Unavailable:
            return await _refuse(send, TRY_LATER)
        if len(room.watchers) >= self._services.settings.max_sockets:
            return await _refuse(send, CROWDED)
        socket = Socket(scope["state"]["line"])
        self._services.usher.see_in(room, socket)
        try:
            while (message := await receive())["type"] == "websocket.receive":
                self._answer(room, socket, message.get("text") or "")
        finally:
            self._services.usher.see_out(room, socket)

    def _answer(self, room: Room, socket: Socket, text: str) -> None:
        # Ignore what is not understood, so that a newer page can talk to an older server.
        with suppress(msgspec.DecodeError, RecursionError):
            match _MESSAGES.decode(text):
                case Hello(str(token)):
                    self._services.usher.introduce(room, socket, device_of(token))
                case Ping():
                    socket.tell(msgspec.json.encode(Pong(room.table.version, room.table.revision)))


async def _refuse(send: Send, close: Close) -> None:
    await send({"type": "websocket.close", "code": close.code, "reason": close.reason})
