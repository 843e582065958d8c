"""A SQLite file that changes under its store, and backups of a damaged one."""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tiptoe.games.errors import BadInput
from tiptoe.tables.stores import open_store
from tiptoe.tables.stores.sqlite_file import back_up
from tiptoe.tables.stores.store import Row, StoreFailed

MISHAPS = {
    "deleted": lambda file, _: file.unlink(),
    "its log deleted": lambda file, _: file.with_name("a.db-wal").unlink(),
    "its folder deleted": lambda file, _: shutil.rmtree(file.parent),
    "moved over": lambda file, backup: backup.replace(file),
    "copied over": lambda file, backup: subprocess.run(["cp", backup, file], check=True),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_nothing_more_is_written_once_the_file_is_not_the_one_that_was_opened(tmp_path, mishap):
    file, backup = tmp_path / "data/a.db", tmp_path / "backup.db"
    open_store(str(file)).close()
    os.utime(file, (0, 0))  # The disk's clock may be too coarse to tell this moment from the copying.
    with closing(open_store(str(file))) as store:
        store.create("a", "{}", [], None)
        back_up(file, backup)
        assert store.append([Row("a", 1, "kept")]) == [True]
        MISHAPS[mishap](file, backup)
        for write in lambda: store.append([Row("a", 2, "lost")]), lambda: store.delete("a"), store.ping:
            with pytest.raises(StoreFailed, match="deleted or replaced"):
                write()


def test_checkpoints_by_this_store_or_another_are_no_mishap(tmp_path):
    with closing(open_store(str(tmp_path / "a.db"))) as store:
        for name in "ab":
            store.create(name, "{}", [], None)
            store.delete(name)
        with closing(open_store(str(tmp_path / "a.db"))) as other:
            other.create("c", "{}", [], None)
            other.delete("c")
        assert store.create("d", "{}", [], None)


@pytest.mark.parametrize("filler", [b"\0", b"x"])
def test_a_backup_fails_naming_the_source_whichever_page_was_overwritten(tmp_path, filler):
    file, page = tmp_path / "a.db", 1024
    with closing(open_store(str(file))) as store:
        for name in "abc":
            store.create(name, f'"{name * 3000}"', ["spin:red"] * 60, None, name)
    sound = file.read_bytes()
    for start in range(page, len(sound), page):
        file.write_bytes(sound[:start] + filler * page + sound[start + page :])
        with pytest.raises(BadInput, match=r"a\.db: .*(damaged|malformed)"):
            back_up(file, tmp_path / "copy.db")
        assert list(tmp_path.iterdir()) == [file]


def test_a_backup_never_replaces_an_earlier_one(tmp_path):
    file, earlier = tmp_path / "a.db", tmp_path / "copy.db"
    open_store(str(file)).close()
    earlier.write_bytes(b"the only good copy")
    with pytest.raises(BadInput, match=r"copy\.db: this exists already"):
        back_up(file, earlier)
    assert earlier.read_bytes() == b"the only good copy"


CHECKPOINT = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('PRAGMA wal_checkpoint')"


@pytest.mark.parametrize("program", [["touch"], [sys.executable, "-c", CHECKPOINT]])
def test_moves_go_on_when_another_program_changes_the_files_time(tmp_path, program):
    file = tmp_path / "a.db"
    open_store(str(file)).close()
    os.utime(file, (0, 0))
    with closing(open_store(str(file))) as store:
        store.create("a", "{}", [], None)
        subprocess.run([*program, file], check=True)
        assert file.stat().st_mtime > 0
        assert store.append([Row("a", 1, "kept")]) == [True]
