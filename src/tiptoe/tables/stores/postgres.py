"""Tables in a PostgreSQL database, which any number of servers may share."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg

from tiptoe.tables.live.notices import Notice, Written
from tiptoe.tables.stores.postgres_connection import (
    Connection,
    Listener,
    connect,
    notify,
    open_database,
    reason,
)
from tiptoe.tables.stores.store import DELETE_UNCARRIED_LISTS, EXPIRY_PAGE, Row, StoreFailed

# Every server locks rows in the order of their keys, so two batches cannot deadlock.
# A row must follow on from the log, which after a failover may be shorter than a server remembers.
_APPEND = """
    WITH asked AS (
        SELECT key, id, number, entry
        FROM unnest(%s::text[], %s::integer[], %s::text[]) AS row (id, number, entry) JOIN tables USING (id)
        WHERE number = 1 OR EXISTS (SELECT FROM entries WHERE table_key = key AND number = row.number - 1)
        ORDER BY key FOR KEY SHARE OF tables
    ), stored AS (
        INSERT INTO entries SELECT key, number, %s, entry FROM asked
        ON CONFLICT DO NOTHING RETURNING table_key AS key, number
    )
    SELECT id, number FROM asked JOIN stored USING (key, number)"""
_CREATE = """
    WITH made AS (INSERT INTO tables VALUES (DEFAULT, %s, %s, %s, %s) RETURNING key, made_at)
    INSERT INTO entries SELECT key, number, made_at, entry
    FROM made, unnest(%s::text[]) WITH ORDINALITY AS row (entry, number)"""
_ENTRIES_AFTER = """
    SELECT entry FROM tables LEFT JOIN entries ON table_key = key AND number > %s
    WHERE id = %s ORDER BY number"""
_LENGTHS = """
    SELECT id, coalesce((SELECT max(number) FROM entries WHERE table_key = key), 0)
    FROM tables WHERE id = ANY(%s)"""
_LAST_KEY_OF_PAGE = (
    "SELECT max(key) FROM (SELECT key FROM tables WHERE key > %s ORDER BY key LIMIT %s) AS page"
)
_OLD = """
    key > %s AND key <= %s AND 1 + coalesce(
        (SELECT made_at FROM entries WHERE table_key = key ORDER BY number DESC LIMIT 1), made_at) <= %s"""


class PostgresStore:
    carries_notices = True

    def __init__(self, url: str) -> None:
        self._url = url
        self._db = open_database(url)
        self._listener: Listener | None = None

    def create(
        self, table: str, setup: str, entries: Sequence[str], link: Row | None, host: str = ""
    ) -> bool:
        with self._transaction() as db:
            if link and _insert(db, [link]) != [True]:
                return False
            db.execute(_CREATE, (table, int(time.time()), setup, host, list(entries)))
        return True

    def append(self, rows: Sequence[Row]) -> list[bool]:
        with self._transaction() as db:
            return _insert(db, rows)

    def setup(self, table: str) -> str | None:
        return self._text("SELECT setup FROM tables WHERE id = %s", table)

    def carried_lists(self, table: str) -> str | None:
        return self._text(
            "SELECT content FROM tables JOIN lists ON digest = tables.lists WHERE id = %s", table
        )

    def host(self, table: str) -> str | None:
        return self._text("SELECT host FROM tables WHERE id = %s", table)

    def tables_of(self, host: str) -> list[str]:
        return [table for (table,) in self._read("SELECT id FROM tables WHERE host = %s ORDER BY key", host)]

    def entries_after(self, table: str, length: int) -> list[str] | None:
        found = self._read(_ENTRIES_AFTER, length, table)
        return [entry for (entry,) in found if entry is not None] if found else None

    def lengths(self, tables: Sequence[str]) -> dict[str, int]:
        return dict(self._read(_LENGTHS, list(tables)))

    def delete(self, *tables: str) -> None:
        with self._transaction() as db:
            db.execute("SELECT FROM tables WHERE id = ANY(%s) ORDER BY key FOR UPDATE", [list(tables)])
            db.execute("DELETE FROM tables WHERE id = ANY(%s)", [list(tables)])
            _tidy_after(db, tables)

    def expire(self, before: float, after_key: int) -> tuple[int, list[str]] | None:
        [(last_key,)] = self._read(_LAST_KEY_OF_PAGE, after_key, EXPIRY_PAGE)
        if last_key is None:
            return None
        values = (after_key, last_key, before)
        with self._transaction() as db:
            # Lock first and then look again, so a move that is being stored just now saves its table.
            db.execute(f"SELECT FROM tables WHERE {_OLD} ORDER BY key FOR UPDATE", values)
            old = [table for (table,) in db.execute(f"DELETE FROM tables WHERE {_OLD} RETURNING id", values)]
            _tidy_after(db, old)
        return last_key, old

    def may_have_other_writers(self) -> bool:
        return True

    def ping(self) -> None:
        self._read("UPDATE tiptoe_schema SET version = version RETURNING 1")

    def announce(self, notices: Sequence[Notice]) -> None:
        with self._transaction() as db:
            notify(db, notices)

    def listen(self, hear: Callable[[list[Notice]], object]) -> None:
        self._listener = Listener(self._url, hear)

    def close(self) -> None:
        if self._listener:
            self._listener.stop()
        self._db.close()

    def _text(self, sql: str, table: str) -> str | None:
        found = self._read(sql, table)
        return found[0][0] if found else None

    def _read(self, sql: str, *values: object) -> list[Any]:
        with _reporting_failure():
            return self._begin_with(sql, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with _reporting_failure():
            self._begin_with("BEGIN", ())
            try:
                yield self._db
            except BaseException:
                with suppress(psycopg.Error):
                    self._db.rollback()
                raise
            self._db.commit()

    def _begin_with(self, sql: str, values: Sequence[object]) -> psycopg.Cursor[Any]:
        """Runs a statement that is safe to repeat, on a new connection if the old one has died."""
        try:
            return self._db.execute(sql, values)
        except psycopg.OperationalError:
            if not self._db.closed:
                raise
        self._db = connect(self._url)
        return self._db.execute(sql, values)


def _insert(db: Connection, rows: Sequence[Row]) -> list[bool]:
    columns = [list(column) for column in zip(*rows, strict=True)]
    stored = set(db.execute(_APPEND, (*columns, int(time.time()))))
    notify(db, [Written(table, number) for table, number in stored])
    return [(row.table, row.number) in stored for row in rows]


def _tidy_after(db: Connection, deleted: Sequence[str]) -> None:
    if deleted:
        db.execute(DELETE_UNCARRIED_LISTS)
        notify(db, [Written(table, None) for table in deleted])


@contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise StoreFailed(reason(error)) from None
