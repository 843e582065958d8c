"""The jobs give the same answers on Pyodide as here. tests/browser/test_tablet.py makes a kit there."""

import base64
import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.games.boards import wake_daddy
from tests.support.static_host import site_tools
from tiptoe.games.editions import read_edition
from tiptoe.jobs import odds, worker
from tiptoe.lab.simulation import simulate
from tiptoe.site import folder

TESTS = Path(__file__).parents[1]
LISTS = sorted(file for file in (TESTS / "word_lists/samples").iterdir() if file.suffix != ".json")
BOARD = wake_daddy("red/gate/2 blue red/dog/3 blue/owl/1 red blue", spinner=["red", "blue", "star"])


def test_every_sample_list_and_every_other_job_gives_the_same_in_both_places(tmp_path):
    toml = (TESTS / "games/released/tooth-fairy.toml").read_text("utf-8")
    questions = [
        *(("words:read", {"where": {}}, file.read_bytes()) for file in LISTS),
        ("words:read", {"where": {"column": "2", "headings": True}}, b"a\tb\ndog\tbarks\ncat\tpurrs"),
        ("words:read", {"where": {"encoding": "cp1250"}}, "żaba".encode("cp1250")),
        ("words:read", {"where": {}}, b"PK\x03\x04 cut short"),
        ("editions:check_file", {}, toml.encode("utf-16")),
        ("editions:check_file", {}, toml.replace("wobbly", "wobly").encode()),
        ("editions:check", {"edition": wake_daddy("red")}, None),
        ("odds:sharpen", {"edition": BOARD, "players": 3, "together": False}, None),
        ("qr:draw", {"link": "https://example.org/" + "x" * 300}, None),
    ]
    folder.write(site_tools(), tmp_path)
    asked = [{"job": j, "named": n, "content": c and base64.b64encode(c).decode()} for j, n, c in questions]
    command = ["node", Path(__file__).with_name("on_pyodide.js"), f"{tmp_path}/tools/"]
    there = json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))

    for (job, named, content), (worked, answer) in zip(questions, there, strict=True):
        here = worker.answer(
            job, json.dumps(named), content and SimpleNamespace(to_bytes=content[:].__bytes__)
        )
        assert (worked, _parsed(answer)) == (here[0], _parsed(here[1].decode())), (job, content)
    assert [worked for worked, _ in there].count(False) == 2


def _parsed(text):
    """Two versions of Python may differ in a fraction's last digit."""
    return text if text.startswith("<svg") else json.loads(text, parse_float=lambda n: round(float(n), 9))


def test_rounds_of_odds_add_up_close_in_on_the_truth_and_stop(monkeypatch):
    monkeypatch.setattr(odds, "ENOUGH_GAMES", 2000)
    answers, so_far = [], None
    while so_far or not answers:
        reply = json.loads(json.dumps(odds.sharpen(BOARD, 2, False, so_far)))
        answers.append(reply["answer"])
        so_far = reply["so_far"]
    first, *_, before, last = answers
    assert before["games"] < 2000 <= last["games"] == sum(last["wins"])
    assert last["turns"]["mean"] != first["turns"]["mean"], "each round plays new games"
    truth = simulate("wake-daddy", read_edition(BOARD), players=2, games=100_000, seed=2)
    low, high = last["turns"]["interval"]
    assert truth.turns.mean == pytest.approx(last["turns"]["mean"], abs=high - low)
    assert high - low < (first["turns"]["interval"][1] - first["turns"]["interval"][0]) / 1.5
