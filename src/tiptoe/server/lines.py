"""Connections that gather what is written to them, and send it when the event loop comes round.

A reply's head and body then leave as one packet, and the packets for a whole commit leave together,
which saves about a tenth of the processor's time for a move.
"""

import asyncio
from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

#: Unsent bytes, beyond what the system's own buffers hold, before a watcher is dropped.
MOST_BEHIND = 256 * 1024
LONGEST_HEAD = 64 * 1024


class Line:
    """Stands in for a transport."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._due = _lines_due(self._loop)
        self._unsent = b""
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if not self._due:
            self._loop.call_soon(self._flush_all)
        if not self._unsent:
            self._due.append(self)
        self._unsent += data

    def writelines(self, pieces: Iterable[bytes]) -> None:
        self.write(b"".join(pieces))

    def write_or_drop(self, data: bytes) -> None:
        """For a sender that cannot wait: a reader who has fallen too far behind is cut off."""
        if self._transport.get_write_buffer_size() > MOST_BEHIND:
            self._transport.abort()
        else:
            self.write(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush_all(self) -> None:
        due = self._due.copy()
        self._due.clear()
        for line in due:
            line._flush()

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if not self.is_closing():
            self._transport.write(unsent)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


@cache
def _lines_due(_: asyncio.AbstractEventLoop) -> list[Line]:
    """The lines with something unsent. One callback for them all is cheaper than one for each."""
    return []


class LineProtocol(HttpToolsProtocol):
    """uvicorn's HTTP over a Line. The line passes on to a WebSocket, and is in each scope's state."""

    def __init__(self, app_state: dict[str, Any], **others: Any) -> None:
        self._own_state = dict(app_state)
        self._head_so_far = 0
        super().__init__(app_state=self._own_state, **others)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        line = self._own_state["line"] = Line(transport)
        super().connection_made(cast(asyncio.Transport, line))
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._watchdog.cancel()
        super().handle_websocket_upgrade()

    def on_response_complete(self) -> None:
        """uvicorn would set an idle timer here and cancel it at the next request. The watchdog is cheaper."""
        self._has_replied = True
        if self.pipeline:
            super().on_response_complete()
        else:
            self.flow.resume_reading()

    def data_received(self, data: bytes) -> None:
        """httptools would gather a request's address and headers without end."""
        super().data_received(data)
        if self.cycle and self.cycle.scope is self.scope:
            self._head_so_far = 0
            return
        self._head_so_far += len(data)
        if self._head_so_far > LONGEST_HEAD:
            self.transport.close()

    def _watch(self) -> None:
        self._has_replied = False
        self._watchdog = self.loop.call_later(self.timeout_keep_alive, self._close_if_idle)

    def _close_if_idle(self) -> None:
        """A connection that never finishes its first request's head is idle too."""
        if self._has_replied or (self.cycle and not self.cycle.response_complete):
            self._watch()
        else:
            self.transport.close()
