"""Opens, upgrades and copies a SQLite file, with a plain message when it cannot."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from tiptoe.games.errors import BadInput, located
from tiptoe.tables.stores.migrations import MIGRATIONS, migrations_after

APPLICATION_ID = int.from_bytes(b"TipT")
_OWNER_ONLY = 0o600
_PATIENCE_SECONDS = 5
#: A commit writes a whole page for each table that moved, so small pages mean less to sync.
_PAGE_BYTES = 1024
_SETTINGS = [
    "synchronous = FULL",  # A commit returns only once it is on the disk,
    "fullfsync = ON",  # on macOS too.
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
    f"wal_autocheckpoint = {4 * 2**20 // _PAGE_BYTES}",
]


def connect(file: Path) -> sqlite3.Connection:
    with _explaining(file, "cannot be used as the database", "name another file with --db"):
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(_OWNER_ONLY)
        with closing(_open_to_look(file)) as db:
            _check_version(db)
        db = sqlite3.connect(
            file.absolute(), _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        # A garbled byte then spoils one table, and is not taken for a failing disk.
        db.text_factory = partial(str, encoding="utf-8", errors="replace")
        try:
            db.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            _use_write_ahead_log(db)
            for setting in _SETTINGS:
                db.execute(f"PRAGMA {setting}")
            _migrate(db)
        except BaseException:
            db.close()
            raise
        return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def back_up(file: Path, target: Path) -> int:
    """Copies one moment of a database that may be in use, and says how many tables the copy has."""
    with _explaining(file, "cannot be backed up", "name the database with --db"):
        file.stat()  # The system says what is wrong more plainly than SQLite does.
        source = _open_to_look(file)
    with closing(source):
        with _explaining(file, "cannot be backed up", "name the database with --db"):
            if not _check_version(source):
                raise BadInput("this is not a Tiptoe database (name the database with --db)")
        with _explaining(target, "cannot be written", "name another file"):
            # Never replace one: it may be a database in use, or the only good copy.
            if target.exists():
                raise BadInput("this exists already (name a new file)")
            draft = target.with_name(f".tiptoe-{secrets.token_hex(6)}.part")
            draft.touch(_OWNER_ONLY)
            try:
                if (tables := _copy(source, draft)) is not None:
                    draft.replace(target)
                    return tables
            finally:
                draft.unlink(missing_ok=True)
    with located(file):
        raise BadInput("this database is damaged, so no backup was made (restore an earlier one)")


def _copy(source: sqlite3.Connection, draft: Path) -> int | None:
    """The number of tables, or None if the copy is not sound."""
    with closing(sqlite3.connect(draft)) as copy:
        try:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it to forget.
            if copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",) and not _has_cut_texts(copy):
                return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
    return None


def _has_cut_texts(db: sqlite3.Connection) -> bool:
    """SQLite's own check passes the last page of a long text whatever it holds."""
    texts = ["SELECT setup AS text FROM tables", "SELECT entry FROM entries WHERE entry LIKE '{%'"]
    if _check_version(db) > 1:
        texts.append("SELECT content FROM lists")
    return bool(
        db.execute(f"SELECT 1 FROM ({' UNION ALL '.join(texts)}) WHERE NOT json_valid(text)").fetchone()
    )


def _open_to_look(file: Path) -> sqlite3.Connection:
    """Closing a writable connection folds a log into the file, and a read-only one leaves a log behind."""
    mode = "ro" if os.path.lexists(f"{file.resolve()}-wal") else "rw"
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", _PATIENCE_SECONDS, uri=True)


def _check_version(db: sqlite3.Connection) -> int:
    version, application, things = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if things and application != APPLICATION_ID:
        raise BadInput("this is another program's database, so it was left untouched (name another file)")
    migrations_after(version)
    return int(version)


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # SQLite does not wait its turn for this change, as it does for others.
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for migration in migrations_after(_check_version(db)):
            for statement in migration.sqlite:
                db.execute(statement)
        # Written every time, so a file that cannot be written is found now and not at the first move.
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def _explaining(file: Path, problem: str, cure: str) -> Iterator[None]:
    with located(file):
        try:
            if file.is_dir():
                raise BadInput(f"{problem}: it is a folder ({cure})")
            yield
        except (OSError, sqlite3.Error) as error:
            reason = str(getattr(error, "strerror", None) or error).lower()
            raise BadInput(f"{problem}: {reason} ({cure})") from None
