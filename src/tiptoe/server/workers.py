"""Runs heavy jobs in a child process, so that no table waits for one and the server stays small."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

from tiptoe.games.errors import BadInput
from tiptoe.server.worker import LENGTH, framed
from tiptoe.tables.refusals import Unavailable


class JobFailed(Exception):
    """A fault in a job. The message is the child's traceback."""


class Workers:
    """One job runs at a time. The child starts on first use, and is let go when it has been idle."""

    def __init__(self, most_jobs: int = 8, idle_seconds: float = 120) -> None:
        self._most_jobs = most_jobs
        self._idle_seconds = idle_seconds
        self._jobs = 0
        self._turn = asyncio.Lock()
        self._child: Process | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, function: str, *arguments: object, seconds: float = 60) -> Any:
        """Calls ``"package.module:function"``, which only the child imports. BadInput passes through."""
        if self._jobs >= self._most_jobs:
            raise Unavailable("the server is busy with other work (try again in a moment)", "busy")
        self._jobs += 1
        try:
            async with self._turn:
                worked, outcome = await self._run_in_child(framed((function, arguments)), seconds)
        finally:
            self._jobs -= 1
        if worked:
            return outcome
        raise outcome if isinstance(outcome, BadInput) else JobFailed(outcome)

    async def _run_in_child(self, job: bytes, seconds: float) -> Any:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            async with asyncio.timeout(seconds):
                answer = await self._ask(job)
        except BaseException as error:
            self._let_go()  # It may be in the middle of the job, and its answer must not go to the next.
            if isinstance(error, TimeoutError):
                raise Unavailable(f"this took longer than the limit of {seconds:g} s", "too-slow") from None
            if isinstance(error, OSError | EOFError):
                raise Unavailable("the work was cut short (try again in a moment)", "busy") from None
            raise
        self._idle_timer = asyncio.get_running_loop().call_later(self._idle_seconds, self._let_go)
        return answer

    async def _ask(self, job: bytes) -> Any:
        if self._child is None or self._child.returncode is not None:
            # -P keeps the current folder off the child's import path.
            command = sys.executable, "-P", "-m", "tiptoe.server.worker"
            self._child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        jobs, answers = self._child.stdin, self._child.stdout
        assert jobs and answers
        jobs.write(job)
        await jobs.drain()
        [length] = LENGTH.unpack(await answers.readexactly(LENGTH.size))
        return pickle.loads(await answers.readexactly(length))

    def _let_go(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()

    async def __aenter__(self) -> "Workers":
        return self

    async def __aexit__(self, *_: object) -> None:
        child = self._child
        self._let_go()
        if child:
            await child.wait()
