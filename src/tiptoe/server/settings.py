"""The server's limits, and what an operator may change. They allow for a school behind one address."""

from dataclasses import dataclass

from tiptoe.games import limits
from tiptoe.games.files import MEGABYTE

#: Bytes in a request's address and headers.
LONGEST_HEAD = 64 * 1024
BODY_SECONDS = 60.0
IDLE_CONNECTION_SECONDS = 75
#: For a connection that takes nothing of what waits for it.
STUCK_SECONDS = 30.0
#: Bytes in a message to a socket.
LONGEST_MESSAGE = 4096
#: Bytes that wait for a watcher, beyond what the connection's buffers hold, before it is dropped.
MOST_UNREAD = 256 * 1024
POKES_A_SECOND = 10
LONGEST_TOY = 40
#: A socket is pinged this often, and has as long again to answer.
PING_SECONDS = 10.0
JOB_SECONDS = 60.0
WORDS_JOB_SECONDS = 20.0
#: The highest `max_nesting`.
MOST_NESTING = 200


@dataclass(frozen=True)
class Settings:
    #: Bytes in a request's body, for the routes that have no limit of their own.
    max_body: int = MEGABYTE
    max_nesting: int = limits.NESTING
    #: For each table, on each server.
    max_sockets: int = 100
    #: In an hour, for each address, on each server.
    max_new_tables: int = 1000
    max_moves: int = limits.MOVES
    expire_days: float | None = None
    #: The addresses or networks whose X-Forwarded-For is believed.
    trusted_proxies: tuple[str, ...] = ()
