"""Runs heavy jobs in a child process, so that no table waits for one and the server stays small."""

import asyncio
import multiprocessing
import os
import pkgutil
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from tiptoe.games.errors import BadInput
from tiptoe.installed import needed_for
from tiptoe.server.settings import JOB_SECONDS
from tiptoe.tables.refusals import Unavailable

if TYPE_CHECKING:
    from pebble import ProcessPool

MOST_JOBS = 16
MOST_FOR_AN_ADDRESS = 6
#: So that a class which is asking for odds can still print.
MOST_OF_A_KIND = 4
#: Starting a child costs seconds, so a job that nobody wants any more may run this long before it is killed.
GRACE_SECONDS = 2.0
IDLE_SECONDS = 120.0
NICENESS = 5


class Jobs:
    """One job runs at a time. The child starts on first use, and is let go when it has been idle."""

    def __init__(self) -> None:
        self._in_hand: list[tuple[str, str]] = []
        self._turn = asyncio.Lock()
        self._pool: ProcessPool | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, address: str, function: str, *arguments: object, seconds: float = JOB_SECONDS) -> Any:
        """Calls ``"package.module:function"``, which only the child imports. BadInput passes through."""
        with self._place(address, function):
            async with self._turn:
                if self._idle_timer:
                    self._idle_timer.cancel()
                try:
                    return await self._run_in_child(function, arguments, seconds)
                finally:
                    self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._let_go)

    @contextmanager
    def _place(self, address: str, function: str) -> Iterator[None]:
        own = [kind for asker, kind in self._in_hand if asker == address]
        has_share = len(own) >= MOST_FOR_AN_ADDRESS or own.count(function) >= MOST_OF_A_KIND
        if has_share or len(self._in_hand) >= MOST_JOBS:
            raise Unavailable("the server is busy with other work (try again in a moment)", "busy")
        self._in_hand.append((address, function))
        try:
            yield
        finally:
            self._in_hand.remove((address, function))

    async def _run_in_child(self, function: str, arguments: tuple[object, ...], seconds: float) -> Any:
        from pebble import ProcessExpired, ProcessPool

        if not (self._pool and self._pool.active):
            self._let_go()
            # A fork would copy the database's connection and the listening socket.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, initializer=_settle_in, initargs=[NICENESS], context=spawn)
        job = asyncio.wrap_future(self._pool.schedule(_call, (function, arguments), timeout=seconds))
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            await asyncio.wait([job], timeout=GRACE_SECONDS)
            raise
        except TimeoutError:
            raise Unavailable(f"this took longer than the limit of {seconds:g} s", "too-slow") from None
        except (ProcessExpired, BrokenExecutor):
            raise Unavailable("the work was cut short (try again in a moment)", "busy") from None
        finally:
            job.cancel()

    def _let_go(self) -> asyncio.Future[None] | None:
        pool, self._pool = self._pool, None
        if not pool:
            return None
        pool.stop()  # type: ignore[no-untyped-call]
        return asyncio.get_running_loop().run_in_executor(None, pool.join)

    async def __aenter__(self) -> "Jobs":
        return self

    async def __aexit__(self, *_: object) -> None:
        if ending := self._let_go():
            await ending


def _call(function: str, arguments: tuple[object, ...]) -> object:
    try:
        with needed_for("this"):
            return pkgutil.resolve_name(function)(*arguments)
    except BadInput as error:
        # As the plain class, so that the server need not import a subclass's module.
        raise BadInput(str(error), path=error.path, code=error.code) from None


def _settle_in(niceness: int) -> None:
    """Gives way to the server, and ends with it. Nothing reads standard input, which can hang NumPy."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
