"""The same promises, from SQLite and from PostgreSQL."""

import time
from contextlib import closing
from functools import partial

import pytest

from tests.support.callers import at_once
from tiptoe.games.errors import BadInput
from tiptoe.tables.stores import migrations, open_store
from tiptoe.tables.stores.store import EXPIRY_PAGE, Row, StoreFailed

AWKWARD = """Zoë 🦷 '); DROP TABLE tables; -- "\\ %s $1 ? {a,b} NULL"""


def expire_all(store, before):
    key, deleted = 0, []
    while page := store.expire(before, key):
        key = page[0]
        deleted += page[1]
    return deleted


def test_what_is_stored_is_read_back_in_order_by_another_connection(connect):
    store = connect()
    assert store.create("a", AWKWARD, ["one", "007"], None)
    assert store.create("empty", "{}", [], None)
    assert store.append([Row("a", 3, AWKWARD)]) == [True]
    other = connect()
    assert other.setup("a") == AWKWARD
    assert other.entries_after("a", 0) == ["one", "007", AWKWARD]
    assert other.entries_after("a", 2) == [AWKWARD]
    assert other.entries_after("a", 3) == other.entries_after("empty", 0) == []
    assert other.lengths(["a", "empty", "unknown"]) == {"a": 3, "empty": 0}
    assert other.lengths([]) == {}
    assert (other.setup("unknown"), other.entries_after("unknown", 0)) == (None, None)


def test_a_used_number_or_a_missing_table_is_refused_and_the_rest_of_the_batch_is_stored(connect):
    store = connect()
    for table in "abc":
        store.create(table, "{}", ["first"], None)
    rows = [Row("a", 2, "new"), Row("b", 1, "late"), Row("gone", 1, "lost"), Row("c", 2, "new")]
    assert store.append(rows) == [True, False, False, True]
    assert [store.entries_after(table, 0) for table in "abc"] == [
        ["first", "new"],
        ["first"],
        ["first", "new"],
    ]


def test_of_two_writers_racing_for_each_number_exactly_one_wins(connect):
    stores = {"left": connect(), "right": connect()}
    tables = {"left": "abcd", "right": "dcba"}  # In opposite orders, which invites a deadlock.
    for table in "abcd":
        stores["left"].create(table, "{}", [], None)
    for number in range(1, 16):
        batches = {side: [Row(table, number, side) for table in tables[side]] for side in stores}
        left, right = at_once(*(partial(stores[side].append, batches[side]) for side in stores))
        assert left == [not won for won in reversed(right)]
        stored = [stores["right"].entries_after(table, number - 1) for table in "abcd"]
        assert stored == [["left" if won else "right"] for won in left]


def test_a_table_and_the_link_to_it_are_stored_together_or_not_at_all(connect):
    store = connect()
    store.create("old", "{}", [], None)
    assert store.create("winner", "{}", ["deal"], Row("old", 1, "to winner"))
    assert not store.create("loser", "{}", ["deal"], Row("old", 1, "to loser"))
    assert store.lengths(["old", "winner", "loser"]) == {"old": 1, "winner": 1}


def test_a_deleted_table_leaves_nothing_to_the_next_one(connect):
    store = connect()
    store.create("a", "{}", ["one"], None)
    store.delete("a")
    store.create("b", "{}", [], None)
    assert store.append([Row("a", 2, "two")]) == [False]
    assert (store.entries_after("a", 0), store.entries_after("b", 0)) == (None, [])


def test_tables_are_found_by_their_host(connect):
    store = connect()
    for table in "abc":
        store.create(table, "{}", [], None, "host")
    store.create("other", "{}", [], None, "another host")
    store.delete("a", "b")
    assert (store.host("c"), store.host("a"), store.tables_of("host")) == ("host", None, ["c"])


def test_expiry_goes_by_the_last_change_and_reaches_every_page(connect, monkeypatch):
    store = connect()
    abandoned = [f"old{number}" for number in range(EXPIRY_PAGE + 1)]
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 1000)
        for table in ["resumed", *abandoned]:
            store.create(table, "{}", ["deal"] if table != "old0" else [], None)
    store.create("new", "{}", [], None)
    store.append([Row("resumed", 2, "spin")])
    assert expire_all(store, before=1000) == []
    assert sorted(expire_all(store, before=2000)) == sorted(abandoned)
    assert store.lengths(["resumed", "new", *abandoned]) == {"resumed": 2, "new": 0}


def test_a_store_notices_that_another_has_written(connect):
    store, other = connect(), connect()
    store.may_have_other_writers()
    other.create("a", "{}", [], None)
    assert store.may_have_other_writers()


def test_servers_starting_at_once_on_an_empty_database_all_succeed(connect):
    stores = at_once(*[connect] * 4)
    stores[0].create("a", "{}", [], None)
    assert [store.setup("a") for store in stores] == ["{}"] * 4


@pytest.fixture
def next_release():
    """Adds a migration, as a later release would."""
    released = list(migrations.MIGRATIONS)
    yield lambda *statements: migrations.MIGRATIONS.append(migrations.Migration(statements, statements))
    migrations.MIGRATIONS[:] = released


def test_a_migration_runs_once_and_the_older_release_then_refuses_the_database(connect, next_release):
    connect().create("a", "{}", ["move"], None)
    next_release("UPDATE entries SET entry = entry || '!'")
    connect()
    assert connect().entries_after("a", 0) == ["move!"]
    migrations.MIGRATIONS.pop()
    with pytest.raises(BadInput, match=r"newer Tiptoe.*upgrade"):
        connect()


def test_a_migration_that_fails_changes_nothing(connect, next_release):
    connect().create("a", "{}", ["move"], None)
    next_release("DELETE FROM entries", "SELECT nonsense FROM nowhere")
    with pytest.raises(BadInput, match="nowhere"):
        connect()
    migrations.MIGRATIONS.pop()
    assert connect().entries_after("a", 0) == ["move"]


def test_a_postgresql_that_takes_no_writes_is_not_healthy(postgres):
    url = postgres.new_database()
    with closing(open_store(url)) as store:
        store.ping()
        full = "BEGIN RAISE disk_full; END"
        postgres.run(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS '{full}'", url)
        postgres.run("CREATE TRIGGER refuse BEFORE UPDATE ON tiptoe_schema EXECUTE FUNCTION refuse()", url)
        with pytest.raises(StoreFailed):
            store.ping()
