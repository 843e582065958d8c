from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import tiptoe
from tests.lab.editions import NEVER_ENDING, SECOND_ALWAYS_WINS


def ask(server, **question):
    return server.http.post("/api/odds", json=question)


def test_the_answer_is_what_the_lab_gives_and_the_server_never_loads_the_compiler(server):
    answer = ask(server, game="tooth-fairy", edition="short", players=3).json()
    assert answer == tiptoe.simulate("tooth-fairy", "short", players=3, games=200_000, seed=1).as_data()
    longer = ask(server, game="tooth-fairy", edition="short", players=3, together=True).json()
    assert longer["turns"]["mean"] > 1.3 * answer["turns"]["mean"]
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
