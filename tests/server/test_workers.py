"""The child process for heavy jobs."""

import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from tests.support.callers import eventually
from tiptoe.games.errors import BadInput
from tiptoe.server.workers import JobFailed, Workers
from tiptoe.tables.refusals import Unavailable


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_low_priority_child_answers_job_after_job_whatever_they_raise_or_print():
    async def scenario():
        async with Workers() as workers:
            child = await workers.run("os:getpid")
            assert psutil.Process(child).nice() == min(os.nice(0) + 5, 19)
            with pytest.raises(BadInput, match="the file is empty") as refused:
                await workers.run("tiptoe.games.editions:parse_edition", b"")
            assert refused.value.code == "empty-file"
            with pytest.raises(JobFailed, match="ZeroDivisionError"):
                await workers.run("operator:truediv", 1, 0)
            assert await workers.run("os:write", 1, b"noise") == 5
            assert await workers.run("operator:mul", b"ab" * 500_000, 3) == b"ab" * 1_500_000
            assert await workers.run("os:getpid") == child != os.getpid()

    asyncio.run(scenario())


def test_a_job_that_runs_too_long_or_crashes_is_refused_and_the_next_one_works():
    async def scenario():
        async with Workers() as workers:
            first = psutil.Process(await workers.run("os:getpid"))
            with pytest.raises(Unavailable, match=r"limit of 0\.1 s"):
                await workers.run("time:sleep", 60, seconds=0.1)
            eventually(lambda: has_ended(first))
            with pytest.raises(Unavailable, match="cut short"):
                await workers.run("os:_exit", 1)
            assert await workers.run("operator:add", 1, 2) == 3

    asyncio.run(scenario())


def test_the_queue_is_short_and_an_idle_child_is_let_go():
    async def scenario():
        async with Workers(most_jobs=2, idle_seconds=0.2) as workers:
            jobs = [workers.run("os:getpid") for _ in range(3)]
            child, _, refused = await asyncio.gather(*jobs, return_exceptions=True)
            assert (type(refused), refused.code) == (Unavailable, "busy")
            await asyncio.to_thread(eventually, lambda: not psutil.pid_exists(child))

    asyncio.run(scenario())


def test_the_child_dies_in_mid_job_with_a_killed_server():
    script = """if True:
        import asyncio
        from tiptoe.server.workers import Workers
        job = "import os, time; os.write(2, b'%d\\\\n' % os.getpid()); time.sleep(120)"
        asyncio.run(Workers().run("builtins:exec", job, {}))
    """
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stderr.readline()))
        parent.kill()
    eventually(lambda: has_ended(child))
