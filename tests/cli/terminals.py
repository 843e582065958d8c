"""The real `tiptoe` command, in a pipe, on a pseudo-terminal and in this process."""

import io
import os
import pty
import re
import subprocess
import sys
from contextlib import chdir
from unittest.mock import patch

import pytest

from tiptoe.cli import main

TIPTOE = [sys.executable, "-m", "tiptoe"]
COLOR = re.compile(r"\x1b\[[\d;]*m")


def environment(**changes):
    ours = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE", "PYTHONUNBUFFERED")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    return {**kept, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "PYTHONUTF8": "1", **changes}


def tiptoe(*arguments, keys="", stdout=subprocess.PIPE, cwd=None, **env):
    return subprocess.run(
        [*TIPTOE, *map(str, arguments)],
        input=keys,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="surrogateescape",
        cwd=cwd,
        env=environment(**env),
    )


def called(*arguments, keys="", cwd=".", **env):
    """As `tiptoe`, but in this process, which has its libraries and drawings loaded already."""
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content.encode()), "utf-8", write_through=True)
        for name, content in {"stdin": keys, "stdout": "", "stderr": ""}.items()
    }
    with (
        patch.multiple(sys, argv=["tiptoe", *map(str, arguments)], **streams),
        patch.dict(os.environ, environment(**env), clear=True),
        patch("gc.freeze"),  # It would keep the garbage of earlier tests for good.
        chdir(cwd),
        pytest.raises(SystemExit) as end,
    ):
        main()
    stdout, stderr = (streams[name].buffer.getvalue().decode() for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(arguments, end.value.code or 0, stdout, stderr)


class Terminal:
    """Use it in a `with`. `shown` is all that the command has written so far."""

    def __init__(self, *arguments, command=TIPTOE, **env):
        self._ours, theirs = pty.openpty()
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment(**env),
        )
        os.close(theirs)
        self._bytes = b""
        self._seen = 0

    @property
    def shown(self):
        return self._bytes.decode(errors="replace")

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def wait_for(self, text):
        """Reads on until the next time that `text` is shown."""
        while (found := self._bytes.find(text.encode(), self._seen)) < 0:
            assert self._read(), f"{text!r} was never shown:\n{self.shown[-3000:]}"
        self._seen = found + 1

    def finish(self):
        while self._read():
            pass
        return self.process.wait()

    def _read(self):
        try:
            more = os.read(self._ours, 65536)
        except OSError:  # Linux's way of saying that the other end has closed.
            more = b""
        self._bytes += more
        return more

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
