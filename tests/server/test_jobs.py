"""The child process for heavy jobs."""

import asyncio
import json
import os
import select
import socket
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from tests.support.callers import eventually
from tests.support.servers import Server
from tiptoe.games.errors import BadInput
from tiptoe.server import jobs as jobs_module
from tiptoe.server.jobs import Jobs
from tiptoe.tables.refusals import Unavailable


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_low_priority_child_answers_job_after_job_whatever_they_raise_or_print():
    async def scenario():
        async with Jobs() as jobs:
            run = partial(jobs.run, "here")
            child = await run("os:getpid")
            assert psutil.Process(child).nice() == min(os.nice(0) + 5, 19)
            with pytest.raises(BadInput, match="the file is empty") as refused:
                await run("tiptoe.games.editions:parse_edition", b"")
            assert refused.value.code == "empty-file"
            with pytest.raises(ZeroDivisionError):
                await run("operator:truediv", 1, 0)
            assert await run("os:write", 1, b"noise") == 5
            assert await run("operator:mul", b"ab" * 500_000, 3) == b"ab" * 1_500_000
            assert await run("builtins:eval", "__import__('sys').stdin.read()") == ""
            assert await run("os:getpid") == child != os.getpid()

    asyncio.run(scenario())


def test_a_job_that_runs_too_long_crashes_or_is_cancelled_ends_and_the_next_one_works(monkeypatch):
    monkeypatch.setattr(jobs_module, "GRACE_SECONDS", 0.1)

    async def scenario():
        async with Jobs() as jobs:
            run = partial(jobs.run, "here")
            first = psutil.Process(await run("os:getpid"))
            with pytest.raises(Unavailable, match=r"limit of 0\.1 s"):
                await run("time:sleep", 600, seconds=0.1)
            eventually(lambda: has_ended(first))
            with pytest.raises(Unavailable, match="cut short"):
                await run("os:_exit", 1)
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(run("time:sleep", 600, seconds=600), 0.1)
            assert await run("operator:add", 1, 2) == 3

    asyncio.run(scenario())


def test_each_address_and_kind_has_a_share_of_the_queue_and_an_idle_child_is_let_go(monkeypatch):
    monkeypatch.setattr(jobs_module, "IDLE_SECONDS", 0.2)
    kinds = ["os:getpid"] * 5 + ["os:getppid"] * 3

    async def scenario():
        async with Jobs() as jobs:
            asked = [jobs.run(address, kind) for address in "abc" for kind in kinds]
            answers = await asyncio.gather(*asked, return_exceptions=True)
            taken = "".join("-" if isinstance(answer, Unavailable) else "x" for answer in answers)
            assert taken == "xxxx-xx-" * 2 + "xxxx----"
            await asyncio.to_thread(eventually, lambda: not psutil.pid_exists(answers[0]))

    asyncio.run(scenario())


#: One more job than an address may have of a kind, and then the one that is to get in.
CHECKS = [("/api/editions/check", " " * 9000)] * (jobs_module.MOST_OF_A_KIND + 2)
#: All different, as those who ask the same share one job.
QUESTIONS = [
    ("/api/odds", json.dumps({"game": "wake-daddy", "players": players, "together": together}))
    for players in (2, 3, 4)
    for together in (False, True)
]


@pytest.mark.parametrize("requests", [CHECKS, QUESTIONS], ids=["checks", "odds"])
def test_the_jobs_of_callers_who_have_left_give_up_their_places(tmp_path, requests):
    *abandoned, last = requests
    with Server(tmp_path / "a.db") as server:

        def ask(path, body):
            line = socket.create_connection(("127.0.0.1", server.port), timeout=60)
            head = f"POST {path} HTTP/1.1\r\nHost: here\r\nContent-Length: {len(body)}\r\n\r\n"
            line.sendall((head + body).encode())
            return line

        def is_let_in():
            with ask(*last) as line:
                return not select.select([line], [], [], 1)[0] or line.recv(12) != b"HTTP/1.1 503"

        with ask(*CHECKS[0]) as line:
            assert line.recv(12) == b"HTTP/1.1 422"
        children = psutil.Process(server.process.pid).children()
        [child] = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        child.suspend()
        try:
            with ExitStack() as callers:
                lines = [callers.enter_context(ask(*request)) for request in abandoned]
                [refused], _, _ = select.select(lines, [], [], 60)
                assert refused.recv(12) == b"HTTP/1.1 503"
            eventually(is_let_in)
        finally:
            child.resume()
        assert "Traceback" not in server.log()


def test_the_child_dies_in_mid_job_with_a_killed_server():
    script = """if True:
        import asyncio
        from tiptoe.server.jobs import Jobs
        job = "import os, time; os.write(2, b'%d\\\\n' % os.getpid()); time.sleep(120)"
        asyncio.run(Jobs().run("here", "builtins:exec", job, {}))
    """
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stderr.readline()))
        parent.kill()
    eventually(lambda: has_ended(child))
