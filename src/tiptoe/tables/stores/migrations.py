"""The schema, as the steps that build it. A database's version is the number of steps it has had."""

from typing import NamedTuple

from tiptoe.games.errors import BadInput


class Migration(NamedTuple):
    sqlite: list[str]
    postgres: list[str]


_SECOND = [
    "CREATE TABLE lists (digest text PRIMARY KEY, content text NOT NULL)",
    "ALTER TABLE tables ADD COLUMN host text NOT NULL DEFAULT ''",
    "ALTER TABLE tables ADD COLUMN lists text REFERENCES lists",
    "CREATE INDEX tables_by_host ON tables (host)",
    "CREATE INDEX tables_by_lists ON tables (lists) WHERE lists IS NOT NULL",
    """UPDATE entries SET entry = rtrim(entry, '}') || ',"at":' || made_at || '}'
       WHERE entry LIKE '{"type":"mark",%'""",
]

#: Add a step for any change to the schema or to the stored entries. Never edit one that was released.
MIGRATIONS = [
    Migration(
        sqlite=[
            """CREATE TABLE tables (
                key INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                made_at INTEGER NOT NULL,
                setup TEXT NOT NULL
            )""",
            """CREATE TABLE entries (
                table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
                number INTEGER NOT NULL,
                made_at INTEGER NOT NULL,
                entry TEXT NOT NULL,
                PRIMARY KEY (table_key, number)
            ) WITHOUT ROWID""",
        ],
        postgres=[
            """CREATE TABLE tables (
                key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
                id text NOT NULL UNIQUE,
                made_at bigint NOT NULL,
                setup text NOT NULL
            )""",
            """CREATE TABLE entries (
                table_key bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
                number integer NOT NULL,
                made_at bigint NOT NULL,
                entry text NOT NULL,
                PRIMARY KEY (table_key, number)
            )""",
        ],
    ),
    # Tables are found by their host, carried lists are shared, and a mark holds its own time.
    Migration(
        sqlite=[
            *_SECOND,
            "UPDATE tables SET host = coalesce(json_extract(setup, '$.host'), '') WHERE json_valid(setup)",
        ],
        postgres=[
            *_SECOND,
            """UPDATE tables SET host = coalesce(substring(setup FROM '"host":"([0-9a-f]+)"'), '')""",
        ],
    ),
]


def migrations_after(version: int) -> list[Migration]:
    if version > len(MIGRATIONS):
        raise BadInput(
            f"this database is from a newer Tiptoe (its schema is version {version}, and this release reads "
            f"up to {len(MIGRATIONS)}), so it was left untouched (upgrade Tiptoe to open it)",
            code="newer-format",
        )
    return MIGRATIONS[version:]
