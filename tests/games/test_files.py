"""A save never leaves half a file, and a read never runs on for ever."""

import errno
import os
import signal
import subprocess
import sys

import pytest

import tiptoe
from tiptoe.games.files import check_writable, write_whole

SAVE = (
    "import os, resource, sys, tiptoe; {}; tiptoe.save(tiptoe.start('wake-daddy', ['A', 'B']), sys.argv[1])"
)


@pytest.fixture
def old(tmp_path):
    file = tmp_path / "game.json"
    file.write_text("the old game")
    return file


def save_in_a_process(file, trouble):
    return subprocess.run(
        [sys.executable, "-B", "-c", SAVE.format(trouble), file], capture_output=True, text=True
    )


def test_a_disk_that_fills_up_in_mid_save_leaves_the_old_file_and_no_other(old):
    result = save_in_a_process(old, "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))")
    assert "game.json: cannot be written (file too large)" in result.stderr
    assert (old.read_text(), list(old.parent.iterdir())) == ("the old game", [old])


def test_a_process_killed_in_mid_save_leaves_the_old_file(old):
    result = save_in_a_process(old, "os.fsync = lambda _: os.kill(os.getpid(), 9)")
    assert (result.returncode, old.read_text()) == (-signal.SIGKILL, "the old game")


def test_a_save_keeps_a_files_permissions_and_writes_through_a_link(old):
    old.chmod(0o600)
    link = old.with_name("link.json")
    link.symlink_to(old)
    write_whole(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        check_writable(pipe)
        write_whole(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_checking_that_a_file_can_be_written_changes_nothing(old):
    check_writable(old)
    check_writable(old.with_name("new.json"))
    assert (old.read_text(), list(old.parent.iterdir())) == ("the old game", [old])


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("missing/game.json", errno.ENOENT),
        ("game.json/game.json", errno.ENOTDIR),
        (".", errno.EISDIR),
        ("o" * 300, errno.ENAMETOOLONG),
    ],
    ids=lambda value: errno.errorcode.get(value, ""),
)
def test_a_file_that_cannot_be_written_or_read_is_named_with_the_reason(old, name, error):
    file, reason = old.parent / name, os.strerror(error).lower()
    for verb, attempt in ("written", check_writable), ("read", tiptoe.load), ("read", tiptoe.load_edition):
        with pytest.raises(tiptoe.BadInput) as refusal:
            attempt(file)
        assert str(refusal.value) == f"{file}: cannot be {verb} ({reason})"


def test_an_endless_file_is_refused_at_the_limit():
    with pytest.raises(tiptoe.BadInput, match="over the limit of 5 MB"):
        tiptoe.load("/dev/zero")
