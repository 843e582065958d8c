"""Where tables are kept: a SQLite file, or a PostgreSQL database that several servers share."""

import re
from pathlib import Path

from tiptoe.games.errors import BadInput, printable
from tiptoe.tables.stores.store import Store


def default_database() -> Path:
    from platformdirs import user_data_path

    return user_data_path("tiptoe", appauthor=False) / "tiptoe.db"


def database_file(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise BadInput(
            f"{printable(name)}: there is no such home folder (name another file with --db)"
        ) from None


def is_url(database: str) -> bool:
    """Also true of a mistyped URL or of libpq's keywords, lest a password become a file's name."""
    return re.match(r"[\w+]{2,}://|postgres(ql)?:|(host|dbname|user|password)=", database) is not None


def open_store(database: str) -> Store:
    """Opens a file or a URL, and brings its schema up to date."""
    if not is_url(database):
        from tiptoe.tables.stores.sqlite import SqliteStore

        return SqliteStore(database_file(database))
    if not database.startswith(("postgresql://", "postgres://")):
        raise BadInput("the database must be a file's name, or a URL that starts with postgresql://")
    try:
        from tiptoe.tables.stores.postgres import PostgresStore
    except ImportError:
        raise BadInput(
            'PostgreSQL needs the "postgres" extra (in Tiptoe\'s folder, run: pip install ".[postgres]")'
        ) from None
    return PostgresStore(database)
