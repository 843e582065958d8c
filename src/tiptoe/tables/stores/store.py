"""What a lobby needs from a database. A store knows nothing of games: it keeps numbered texts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from tiptoe.tables.live.notices import Notice

#: Expiry looks at this many tables at a time, so that moves never wait long behind it.
EXPIRY_PAGE = 200

#: Run with every deletion, so that no child's list outlives its tables.
DELETE_UNCARRIED_LISTS = "DELETE FROM lists WHERE NOT EXISTS (SELECT 1 FROM tables WHERE lists = digest)"


class Row(NamedTuple):
    table: str
    #: Counted from 1, with no gaps.
    number: int
    entry: str


class StoreFailed(Exception):
    """The database is down, or cannot be written. The message is safe to log."""


class Store(Protocol):
    """Its methods block, are called from one thread at a time, and return only after their commit."""

    carries_notices: bool

    def create(
        self, table: str, setup: str, entries: Sequence[str], link: Row | None, host: str = ""
    ) -> bool:
        """Stores a table together with ``link``, another table's entry that leads to it; or neither."""

    def append(self, rows: Sequence[Row]) -> list[bool]:
        """Says which rows, one for each table, were stored. The others were not their tables' next."""

    def setup(self, table: str) -> str | None: ...

    def carried_lists(self, table: str) -> str | None:
        """Those that Play again brought to it, while servers kept lists."""

    def host(self, table: str) -> str | None: ...

    def tables_of(self, host: str) -> list[str]:
        """Oldest first."""

    def entries_after(self, table: str, length: int) -> list[str] | None:
        """None if there is no such table."""

    def lengths(self, tables: Sequence[str]) -> dict[str, int]:
        """How many entries each has. A table that has gone is left out."""

    def delete(self, *tables: str) -> None: ...

    def expire(self, before: float, after_key: int) -> tuple[int, list[str]] | None:
        """Deletes, from the next page of tables, those unchanged since a Unix time.

        Gives the page's last key and the deleted tables, or None when there are no more pages.
        """

    def may_have_other_writers(self) -> bool:
        """False only if no other process has written since the last time of asking."""

    def ping(self) -> None:
        """Writes, because a full disk can still be read."""

    def announce(self, notices: Sequence[Notice]) -> None: ...

    def listen(self, hear: Callable[[list[Notice]], object]) -> None:
        """Has ``hear`` called, from another thread, with what other servers write and announce."""

    def close(self) -> None: ...
