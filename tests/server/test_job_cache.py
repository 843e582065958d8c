"""Answers that are kept, and jobs that are shared."""

import asyncio

import pytest

from tiptoe.server.job_cache import JobCache
from tiptoe.tables.refusals import Unavailable


class HeldJobs:
    """Notes its jobs, and finishes none until it is told to."""

    def __init__(self, **limits):
        self.cache, self.go = JobCache(**limits), asyncio.Event()
        self.started, self.finished, self.fault = [], [], None

    async def get(self, question):
        async def job():
            self.started.append(question)
            await self.go.wait()
            if self.fault:
                raise self.fault
            self.finished.append(question)
            return question

        return await self.cache.get(question, job)


def test_a_job_is_shared_and_is_cancelled_only_when_its_last_asker_leaves():
    async def scenario():
        askers = [asyncio.create_task(jobs.get(question)) for question in "abaa"]
        while len(jobs.started) < 2:
            await asyncio.sleep(0)
        for leaving in askers[:2]:
            leaving.cancel()
        await asyncio.wait(askers[:2])
        jobs.go.set()
        assert await asyncio.gather(*askers[2:]) == ["a", "a"]

    jobs = HeldJobs()
    asyncio.run(scenario())
    assert (jobs.started, jobs.finished) == (["a", "b"], ["a"])


def test_the_answers_last_used_are_kept_and_a_failure_is_not():
    async def scenario():
        jobs.go.set()
        jobs.fault = Unavailable("the work was cut short", "busy")
        with pytest.raises(Unavailable):
            await jobs.get("a")
        jobs.fault = None
        assert [await jobs.get(question) for question in "abacab"] == list("abacab")

    jobs = HeldJobs(most_kept=2)
    asyncio.run(scenario())
    assert jobs.finished == list("abcb")
