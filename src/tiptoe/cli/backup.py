"""tiptoe backup"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tiptoe.games.errors import BadInput, printable


def backup(
    target: Annotated[Path, Argument(metavar="FILE", help="The new file to write.")],
    db: Annotated[
        str | None,
        Option(
            metavar="FILE",
            envvar="TIPTOE_DB",
            help="The SQLite file to copy. By default, the one in your data folder.",
        ),
    ] = None,
) -> None:
    """Copy the database safely, even while games are being played."""
    from tiptoe.tables.stores import database_file, default_database, is_url
    from tiptoe.tables.stores.sqlite_file import back_up

    if db and is_url(db):
        raise BadInput("this copies SQLite files only (back up PostgreSQL with pg_dump)")
    tables = back_up(database_file(db) if db else default_database(), target)
    print(f"Copied {tables:,} {'table' if tables == 1 else 'tables'} to {printable(str(target))}.")
