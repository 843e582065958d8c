"""Connections to PostgreSQL: opening and upgrading a database, and passing notices through it."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from msgspec import json
from psycopg.conninfo import conninfo_to_dict

from tiptoe.games.errors import BadInput, printable
from tiptoe.tables.live.notices import Notice, read_notices
from tiptoe.tables.stores.migrations import MIGRATIONS, migrations_after

Connection = psycopg.Connection[Any]

_CHANNEL = "tiptoe"
_MIGRATION_LOCK = int.from_bytes(b"TipT")
#: A payload must be under 8,000 bytes, and the longest notice is under 500.
_NOTICES_IN_A_PAYLOAD = 8
#: Unless the URL says otherwise, notice within seconds that the other end has gone.
_DEFAULTS = {
    "application_name": "tiptoe",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SETTINGS = """
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""


def connect(url: str) -> Connection:
    options: dict[str, Any] = {**_DEFAULTS, **conninfo_to_dict(url), "client_encoding": "utf8"}
    db = psycopg.connect(autocommit=True, **options)
    db.execute(_SETTINGS)
    return db


def open_database(url: str) -> Connection:
    _check_url(url)
    try:
        db = connect(url)
        try:
            _migrate(db)
        except BaseException:
            db.close()
            raise
    except psycopg.Error as error:
        raise BadInput(f"the PostgreSQL database cannot be used: {reason(error)} (check --db)") from None
    return db


def reason(error: psycopg.Error) -> str:
    """The first line only, because the details may quote a row."""
    return printable(" ".join(str(error).partition("\n")[0].split()))


def _check_url(url: str) -> None:
    """libpq quotes a URL that it cannot read, and takes the rest of a password with @ or / for a host."""
    authority, _, after = url.partition("://")[2].partition("/")
    with suppress(psycopg.Error, ValueError):
        if authority.count("@") <= 1 and not (":" in authority and "@" not in authority and "@" in after):
            conninfo_to_dict(url)
            return
    raise BadInput(
        "the database's URL cannot be read (write it as postgresql://user:password@host:port/name, "
        "with any @ / or % in the password as %40 %2F or %25)"
    )


def _migrate(db: Connection) -> None:
    if db.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise BadInput("the PostgreSQL database cannot hold every name (create it with the encoding UTF8)")
    with db.transaction():
        # Servers that start together take turns, and the later ones find nothing left to do.
        db.execute("SELECT pg_advisory_xact_lock(%s)", (_MIGRATION_LOCK,))
        db.execute("CREATE TABLE IF NOT EXISTS tiptoe_schema (version integer NOT NULL)")
        [(version,)] = db.execute("SELECT coalesce(max(version), 0) FROM tiptoe_schema")
        for migration in migrations_after(version):
            for statement in migration.postgres:
                db.execute(statement)
        if version < len(MIGRATIONS):
            db.execute("INSERT INTO tiptoe_schema VALUES (%s)", (len(MIGRATIONS),))


def notify(db: Connection, notices: Sequence[Notice]) -> None:
    """Listeners get the notices when the transaction commits, and never if it does not."""
    starts = range(0, len(notices), _NOTICES_IN_A_PAYLOAD)
    if payloads := [json.encode(notices[at : at + _NOTICES_IN_A_PAYLOAD]).decode() for at in starts]:
        db.execute("SELECT pg_notify(%s, payload) FROM unnest(%s::text[]) AS payload", (_CHANNEL, payloads))


class Listener:
    """Listens on a thread and a connection of its own, and connects again for as long as it takes."""

    def __init__(self, url: str, hear: Callable[[list[Notice]], object]) -> None:
        self._url = url
        self._hear = hear
        self._stopped = threading.Event()
        self._db: Connection | None = None
        with suppress(psycopg.Error):
            self._db = self._subscribe()  # At once, so that a new server misses nothing.
        self._thread = threading.Thread(target=self._listen, name="notices", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(timeout=1)

    def _subscribe(self) -> Connection:
        db = connect(self._url)
        db.execute(f"LISTEN {_CHANNEL}")
        return db

    def _listen(self) -> None:
        while True:
            with suppress(psycopg.Error), self._db or self._subscribe() as db:
                self._db = None
                while not self._stopped.is_set():
                    for message in db.notifies(timeout=0.2):
                        self._hear(read_notices(message.payload))
            if self._stopped.wait(0.5):
                return
