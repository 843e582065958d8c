"""Lets the event loop use a store: on a thread of its own, with many tables' moves in one commit."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from tiptoe.tables.refusals import Unavailable
from tiptoe.tables.stores.store import Row, Store, StoreFailed

PATIENCE_SECONDS = 10
_CLOSING_SECONDS = 3
#: Laps of the event loop in which a request that has arrived is read and decided, and so joins a commit.
_LAPS_TO_GATHER = 6

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger("tiptoe")


class AsyncStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_failure = ""

    async def call(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs one of the store's methods."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._thread, method, *arguments)
        except (StoreFailed, TimeoutError) as error:
            failure = str(error) or "it does not answer"
            if failure != self._last_failure:
                log.error("The database cannot be used: %s", failure)
                self._last_failure = failure
            raise Unavailable(
                "the database is down or its disk is full (try again in a moment)", "database"
            ) from None

    def append(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is on disk; False if its number was used, or its table has gone."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        self._writer = self._writer or asyncio.create_task(self._write())
        return stored

    async def _write(self) -> None:
        """Whatever arrives while the disk is busy goes into the next commit, so nothing waits for a timer."""
        while self._waiting:
            for _ in range(_LAPS_TO_GATHER):
                await asyncio.sleep(0)
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self.call(self._store.append, [row for row, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.cancelled():
                        stored.set_exception(error)
            else:
                self._last_failure = ""
                for (_, stored), outcome in zip(batch, outcomes, strict=True):
                    if not stored.cancelled():
                        stored.set_result(outcome)
        self._writer = None

    async def close(self) -> None:
        """Gives up on a database that does not answer, so that the server can always stop."""
        closing = asyncio.get_running_loop().run_in_executor(self._thread, self._store.close)
        await asyncio.wait([closing], timeout=_CLOSING_SECONDS)
        self._thread.shutdown(wait=False, cancel_futures=True)
