"""Remembers the latest answers of jobs. Everyone who asks the same at once shares one job."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any


class JobCache:
    def __init__(self, most_kept: int = 256) -> None:
        self._most_kept = most_kept
        self._kept: OrderedDict[object, bytes] = OrderedDict()
        self._running: dict[object, asyncio.Task[bytes]] = {}
        self._askers: Counter[object] = Counter()

    async def get(self, question: object, job: Callable[[], Coroutine[Any, Any, bytes]]) -> bytes:
        if question not in self._kept:
            self._kept[question] = await self._share(question, job)
            if len(self._kept) > self._most_kept:
                self._kept.popitem(last=False)
        self._kept.move_to_end(question)
        return self._kept[question]

    async def _share(self, question: object, job: Callable[[], Coroutine[Any, Any, bytes]]) -> bytes:
        if question not in self._running:
            self._running[question] = asyncio.create_task(job())
        self._askers[question] += 1
        try:
            return await asyncio.shield(self._running[question])
        finally:
            self._askers[question] -= 1
            if not self._askers[question]:
                del self._askers[question]
                self._running.pop(question).cancel()
