"""Tables in one SQLite file."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import json

from tiptoe.tables.live.notices import Notice
from tiptoe.tables.stores.sqlite_file import APPLICATION_ID, connect, transaction
from tiptoe.tables.stores.sqlite_watch import FileWatch
from tiptoe.tables.stores.store import DELETE_UNCARRIED_LISTS, EXPIRY_PAGE, Row, StoreFailed

# One statement for all the rows, because the thread must win back the interpreter's lock after each.
_APPEND = """
    INSERT INTO entries
    SELECT (SELECT key FROM tables WHERE id = json_extract(row.value, '$[0]')),
           json_extract(row.value, '$[1]'), ?, json_extract(row.value, '$[2]')
    FROM json_each(?) AS row"""
_ENTRIES_AFTER = """
    SELECT entry FROM tables LEFT JOIN entries ON table_key = key AND number > ?
    WHERE id = ? ORDER BY number"""
_LENGTHS = """
    SELECT tables.id, coalesce((SELECT max(number) FROM entries WHERE table_key = tables.key), 0)
    FROM json_each(?) AS asked JOIN tables ON tables.id = asked.value"""
_LAST_CHANGES = """
    SELECT key, id, coalesce(
        (SELECT made_at FROM entries WHERE table_key = key ORDER BY number DESC LIMIT 1), made_at)
    FROM tables WHERE key > ? ORDER BY key LIMIT ?"""


class SqliteStore:
    carries_notices = False

    def __init__(self, file: Path) -> None:
        self._db = connect(file)
        self._data_version = self._first_data_version = self._run("PRAGMA data_version")
        self._watch = FileWatch(file, lambda: self._run("PRAGMA data_version") != self._first_data_version)

    def create(
        self, table: str, setup: str, entries: Sequence[str], link: Row | None, host: str = ""
    ) -> bool:
        rows = [Row(table, number, entry) for number, entry in enumerate(entries, start=1)]
        try:
            with self._transaction():
                values = table, int(time.time()), setup, host
                self._run("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, NULL)", *values)
                self._insert([*rows, link] if link else rows)
        except sqlite3.IntegrityError:
            return False
        return True

    def append(self, rows: Sequence[Row]) -> list[bool]:
        try:
            with self._watch.writing():
                self._insert(rows)
        except sqlite3.IntegrityError:
            # Another process has written to one of these tables. That is rare, so find it slowly.
            return [False] if len(rows) == 1 else [self.append([row])[0] for row in rows]
        return [True] * len(rows)

    def setup(self, table: str) -> str | None:
        return self._text("SELECT setup FROM tables WHERE id = ?", table)

    def carried_lists(self, table: str) -> str | None:
        return self._text(
            "SELECT content FROM tables JOIN lists ON digest = tables.lists WHERE id = ?", table
        )

    def host(self, table: str) -> str | None:
        return self._text("SELECT host FROM tables WHERE id = ?", table)

    def tables_of(self, host: str) -> list[str]:
        return [table for (table,) in self._run("SELECT id FROM tables WHERE host = ? ORDER BY key", host)]

    def entries_after(self, table: str, length: int) -> list[str] | None:
        found = self._run(_ENTRIES_AFTER, length, table)
        return [entry for (entry,) in found if entry is not None] if found else None

    def lengths(self, tables: Sequence[str]) -> dict[str, int]:
        return dict(self._run(_LENGTHS, json.encode(tables).decode()))

    def delete(self, *tables: str) -> None:
        with self._transaction():
            self._delete(tables)
        self._wipe_write_ahead_log()

    def expire(self, before: float, after_key: int) -> tuple[int, list[str]] | None:
        with self._transaction():
            page = self._run(_LAST_CHANGES, after_key, EXPIRY_PAGE)
            old = [table for _, table, changed_at in page if changed_at + 1 <= before]
            self._delete(old)
        if old:
            self._wipe_write_ahead_log()
        return (page[-1][0], old) if page else None

    def may_have_other_writers(self) -> bool:
        before, self._data_version = self._data_version, self._run("PRAGMA data_version")
        return before != self._data_version

    def ping(self) -> None:
        with self._watch.writing():
            self._run(f"PRAGMA application_id = {APPLICATION_ID}")

    def announce(self, notices: Sequence[Notice]) -> None:
        """A file has nobody to tell."""

    def listen(self, hear: Callable[[list[Notice]], object]) -> None:
        """A file has nothing to say. Housekeeping finds what another process has written."""

    def close(self) -> None:
        self._db.close()
        self._watch.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._watch.writing(), _reporting_failure(), transaction(self._db):
            yield

    def _delete(self, tables: Sequence[str]) -> None:
        if tables:
            self._db.executemany("DELETE FROM tables WHERE id = ?", [(table,) for table in tables])
            self._run(DELETE_UNCARRIED_LISTS)

    def _insert(self, rows: Sequence[Row]) -> None:
        self._run(_APPEND, int(time.time()), json.encode(rows).decode())

    def _wipe_write_ahead_log(self) -> None:
        """Deleted names would linger there. If a backup is reading it, leave it rather than hold up moves."""
        [(patience,)] = self._run("PRAGMA busy_timeout")
        self._run("PRAGMA busy_timeout = 0")
        try:
            with self._watch.writing():
                self._run("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._run(f"PRAGMA busy_timeout = {patience}")

    def _text(self, sql: str, table: str) -> str | None:
        found = self._run(sql, table)
        return found[0][0] if found else None

    def _run(self, sql: str, *values: object) -> list[Any]:
        with _reporting_failure():
            return self._db.execute(sql, values).fetchall()


@contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError:
        raise
    except sqlite3.DatabaseError as error:
        raise StoreFailed(str(error)) from None
