"""A quick tunnel: Cloudflare's `cloudflared` gives this run of the server a public address."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tiptoe.games.errors import BadInput, printable
from tiptoe.server.network import Listening, listen

#: Cloudflare writes it, and replaces any that a visitor sends.
VISITOR_HEADER = "cf-connecting-ip"
OPENING_SECONDS = 60.0
_CLOSING_SECONDS = 1.0
#: Other addresses are in its log too, but only the tunnel's is in a box.
_ADDRESS = re.compile(r"\|\s+(https://[A-Za-z0-9.-]+)\s+\|")
_CONNECTED = re.compile(r"\bregistered\b", re.IGNORECASE)
_HOW_TO_INSTALL = """\
--share needs Cloudflare's free program cloudflared, which was not found. Install it, and try again:
  macOS    brew install cloudflared
  Windows  winget install --id Cloudflare.cloudflared (and then open a new terminal)
  Linux    take a package from https://github.com/cloudflare/cloudflared/releases"""


class Tunnel:
    """Its visitors arrive from loopback, so it has a listener of its own, by which they are known."""

    def __init__(self) -> None:
        program = shutil.which("cloudflared")
        if not program:
            raise BadInput(_HOW_TO_INSTALL)
        self._program = program
        self.listener = listen("127.0.0.1", 0)
        self.listening = Listening(*self.listener.getsockname())
        #: The public address, for as long as it works.
        self.url: str | None = None
        self._settled = threading.Event()
        self._is_wanted = True

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Waits for the address. If none comes it says why, and the server goes on without."""
        _unwind_on_signals()
        with self.listener:
            process = self._start()
            try:
                threading.Thread(target=self._follow, args=[process], daemon=True).start()
                if not self._settled.wait(OPENING_SECONDS):
                    self._stop(process)
                    _report(f"could not be opened within {OPENING_SECONDS:g} s")
                yield
            finally:
                self._stop(process)

    def _start(self) -> subprocess.Popen[str]:
        # The user's own settings for cloudflared could publish something else in place of Tiptoe.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        flags = ["--config", os.devnull, "--no-autoupdate", "--grace-period", "0s"]
        try:
            return subprocess.Popen(
                [self._program, "tunnel", *flags, "--url", self.listening.own_url.rstrip("/")],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                # Ctrl-C must not reach it first, which would look like its death.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise BadInput(f"{self._program} cannot be run: {error.strerror} (install it again)") from None

    def _follow(self, process: subprocess.Popen[str]) -> None:
        """Its log is not passed on, because a failed request's address holds a table's id."""
        assert process.stdout is not None
        address, last_line = None, ""
        with process.stdout as log:
            for line in log:
                if self.url:
                    continue
                last_line = line.strip() or last_line
                if found := _ADDRESS.search(line):
                    address = f"{found[1]}/"
                elif address and _CONNECTED.search(line):
                    self.url = address
                    self._settled.set()
        was_open, self.url = self.url, None
        if self._is_wanted:
            _report("has stopped" if was_open else f"could not be opened (cloudflared said: {last_line})")
        self._settled.set()

    def _stop(self, process: subprocess.Popen[str]) -> None:
        self._is_wanted = False
        process.terminate()
        try:
            process.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()


def _report(fate: str) -> None:
    print(
        f"The tunnel {printable(fate)}. Tiptoe goes on serving at home, and keeps every game. "
        "For another home, start it again with --share.",
        file=sys.stderr,
        flush=True,
    )


def _unwind_on_signals() -> None:
    """Left alone, these would end Python on the spot, and the tunnel would outlive it."""
    for name in "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
