import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import tiptoe
from tests.lab.editions import NEVER_ENDING, SECOND_ALWAYS_WINS
from tiptoe.games.editions import find_edition
from tiptoe.server.routes.odds import Answers
from tiptoe.tables.refusals import Unavailable


def ask(server, **question):
    return server.http.post("/api/odds", json=question)


def test_the_answer_is_what_the_lab_gives_and_the_server_never_loads_the_compiler(server):
    answer = ask(server, game="tooth-fairy", edition="short", players=3).json()
    assert answer == tiptoe.simulate("tooth-fairy", "short", players=3, games=200_000, seed=1).as_data()
    assert not [part for part in psutil.Process(server.process.pid).memory_maps() if "llvmlite" in part.path]


def test_a_whole_edition_can_be_asked_about(server):
    answer = ask(server, game="wake-daddy", edition=SECOND_ALWAYS_WINS, players=2).json()
    assert (answer["wins"], answer["fairness"]) == ([0, 200_000], {"verdict": "clear", "best": 1, "worst": 0})


def test_a_never_ending_edition_gets_only_as_many_games_as_the_work_allows(server):
    answer = ask(server, game="wake-daddy", edition=NEVER_ENDING).json()
    assert (answer["games"], answer["unfinished"]) == (250, 250)


def test_a_whole_class_can_ask_at_once(server):
    with ThreadPoolExecutor(30) as pool:
        replies = list(pool.map(lambda _: ask(server, game="wake-daddy", players=2), range(30)))
    assert {(reply.status_code, reply.text) for reply in replies} == {(200, replies[0].text)}


@pytest.mark.parametrize(
    ("question", "detail"),
    [
        ({}, "`game`"),
        ({"game": "chess"}, '"chess" is not a game'),
        ({"game": "wake-daddy", "players": 5}, "players"),
        ({"game": "wake-daddy", "edition": "mine.toml"}, "is not a shipped edition"),
        ({"game": "tooth-fairy", "edition": NEVER_ENDING}, "an edition of wake-daddy"),
        ({"game": "wake-daddy", "edition": NEVER_ENDING | {"spinner": ["star"]}}, "there is no colour"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(server, question, detail):
    reply = ask(server, **question)
    assert reply.status_code == 422
    assert detail in reply.json()["detail"]


class HeldWorkers:
    """Notes its jobs, and finishes none until it is told to."""

    def __init__(self):
        self.jobs = []
        self.go = asyncio.Event()
        self.fault = None

    async def run(self, _function, _edition, players):
        self.jobs.append(players)
        await self.go.wait()
        if self.fault:
            raise self.fault
        return json.dumps(players).encode()


def with_answers(scenario, **limits):
    workers, answers = HeldWorkers(), Answers(**limits)
    asyncio.run(scenario(workers, lambda players: answers.get(workers, find_edition("wake-daddy"), players)))
    return workers.jobs


def test_the_queue_is_short_and_a_question_that_is_in_it_already_takes_no_place():
    async def scenario(workers, get):
        waiting = [asyncio.create_task(get(players)) for players in (2, 3, 2, 2)]
        await asyncio.sleep(0)
        with pytest.raises(Unavailable):
            await get(4)
        waiting.pop(0).cancel()
        workers.go.set()
        assert await asyncio.gather(*waiting) == [b"3", b"2", b"2"]
        assert await get(4) == b"4"

    assert with_answers(scenario, most_waiting=2) == [2, 3, 4]


def test_the_answers_last_used_are_kept():
    async def scenario(workers, get):
        workers.go.set()
        for players in (2, 3, 2, 4, 2, 3):
            assert await get(players) == str(players).encode()

    assert with_answers(scenario, most_kept=2) == [2, 3, 4, 3]


def test_a_failure_is_not_kept():
    async def scenario(workers, get):
        workers.go.set()
        workers.fault = Unavailable("the work was cut short", "busy")
        with pytest.raises(Unavailable):
            await get(2)
        workers.fault = None
        assert await get(2) == b"2"

    assert with_answers(scenario) == [2, 2]
