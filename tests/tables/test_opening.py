"""A database that cannot be used gets a plain message, and is left as it was."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.servers import free_port
from tiptoe.games.errors import BadInput
from tiptoe.tables.stores import open_store


def complaint(database):
    with pytest.raises(BadInput) as refused:
        open_store(str(database))
    return str(refused.value)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def test_a_new_file_is_private_and_may_have_any_name(tmp_path):
    file = tmp_path / "new folder" / "Zoë's #1 100%?.db"
    for _ in range(2):
        open_store(str(file)).close()
    assert [found.name for found in file.parent.iterdir()] == [file.name]
    assert file.stat().st_mode & 0o077 == 0


def test_every_commit_is_synced_to_the_disk(tmp_path):
    with closing(open_store(str(tmp_path / "a.db"))) as store:
        assert store._run("SELECT * FROM pragma_journal_mode, pragma_synchronous") == [("wal", 2)]


def test_a_newer_file_is_refused_untouched_even_if_its_server_was_killed(tmp_path):
    closed, killed = tmp_path / "closed", tmp_path / "killed"
    open_store(str(closed / "a.db")).close()
    with closing(sqlite3.connect(closed / "a.db")) as db:
        db.execute("PRAGMA user_version = 99")
        shutil.copytree(closed, killed)
    for folder in closed, killed:
        before = contents(folder)
        assert "newer Tiptoe" in complaint(folder / "a.db")
        assert contents(folder) == before


def test_other_files_are_refused_untouched(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Tooth Fairy,\n" * 20)
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = contents(tmp_path)
    assert "letter.txt: cannot be used as the database: file is not a database" in complaint(
        tmp_path / "letter.txt"
    )
    assert "another program's database" in complaint(tmp_path / "recipes.db")
    assert "it is a folder" in complaint(tmp_path)
    assert "--db" in complaint(tmp_path / "letter.txt" / "a.db")
    assert contents(tmp_path) == before


def test_a_deleted_name_is_gone_from_the_files(tmp_path):
    with closing(open_store(str(tmp_path / "a.db"))) as store:
        store.create("a", "Wilhelmina", ["Wilhelmina"], None, "host")
        assert b"Wilhelmina" in b"".join(contents(tmp_path).values())
        store.delete("a")
        assert b"Wilhelmina" not in b"".join(contents(tmp_path).values())


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://tiptoe:hunter2@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://tiptoe@127.0.0.1:{port}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://tiptoe:hunter2@127.0.0.1:{closed}/postgres", "refused"),
        ("postgresql://tiptoe:hunter2%zz@127.0.0.1:{port}/postgres", "cannot be read"),
        ("postgresql://tiptoe:a@hunter2@127.0.0.1:{port}/postgres", "cannot be read"),
        ("postgresql://tiptoe:hunter2/a@127.0.0.1:{port}/postgres", "cannot be read"),
        ("postgresql://tiptoe:hunter2@[::1/postgres", "cannot be read"),
        ("mysql://tiptoe:hunter2@127.0.0.1:{closed}/tiptoe", "starts with postgresql://"),
        ("postgresql:/tiptoe:hunter2@127.0.0.1:{closed}/tiptoe", "starts with postgresql://"),
        ("host=127.0.0.1 port={closed} password=hunter2", "starts with postgresql://"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(postgres, url, cause):
    message = complaint(url.format(port=postgres.port, closed=free_port()))
    assert cause in message
    assert "hunter2" not in message


def test_without_psycopg_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "tiptoe.tables.stores.postgres", raising=False)
    assert '"postgres" extra' in complaint(f"postgresql://127.0.0.1:{free_port()}/tiptoe")
