"""A database that the first release wrote, and what that release answered from it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.support.callers import Caller
from tests.support.servers import Server
from tiptoe.tables.stores.migrations import MIGRATIONS

RELEASED = Path(__file__).parent / "released"
ANSWERS = json.loads((RELEASED / "schema-1.json").read_bytes())
#: In days since 1970.
WRITTEN_ON = 20812


def within(old, new):
    """The new answer without the keys that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old}
    return new


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    file = shutil.copyfile(RELEASED / "schema-1.sqlite", tmp_path / "a.db")
    if request.param == "sqlite":
        return file
    url = request.getfixturevalue("postgres").new_database()
    with closing(sqlite3.connect(file)) as source, psycopg.connect(url) as db:
        for statement in [*MIGRATIONS[0].postgres, "CREATE TABLE tiptoe_schema AS SELECT 1 AS version"]:
            db.execute(statement)
        for row in source.execute("SELECT id, made_at, setup FROM tables ORDER BY key"):
            db.execute("INSERT INTO tables VALUES (DEFAULT, %s, %s, %s)", row)
        db.cursor().executemany(
            "INSERT INTO entries VALUES (%s, %s, %s, %s)", source.execute("SELECT * FROM entries")
        )
    return url


def test_it_opens_whole_and_plays_on(database):
    with Server(database) as server:
        hosts = [Caller(server, old["table"]["id"], old["token"]) for old in ANSWERS["tables"]]
        for host, old in zip(hosts, ANSWERS["tables"], strict=True):
            table = {key: value for key, value in old["table"].items() if key != "practice"}
            assert within(table, host.holding(None).get()) == table
            assert (host.get("/record"), host.get("/practice")) == (old["record"], old["practice"])
            assert host.ask("GET", "/practice.csv").content.decode() == old["csv"]
        first, second, other = hosts
        marks = first.get("/practice/marks")["marks"]
        assert [mark["mark"] for mark in marks] == ["right", "again", "right", "skipped"]
        assert {mark["at"] // 86_400 for mark in marks} == {WRITTEN_ON}
        guest = second.sit(1, claim=ANSWERS["guest"]["claim"])
        assert (guest.token, guest.get()["you"]["seats"]) == (ANSWERS["guest"]["token"], [1])
        third = second.post("/again")["id"]
        assert first.get("/run")["tables"] == [first.id, second.id, third]
        assert other.try_move().status_code == 200
