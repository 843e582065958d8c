"""What an operator may change. The limits are set well above a school behind one address."""

from dataclasses import dataclass

from tiptoe.games import limits
from tiptoe.games.files import MEGABYTE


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
