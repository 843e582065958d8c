"""The lab where Numba and NumPy cannot be installed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import tiptoe
from tiptoe.games.editions import find_edition
from tiptoe.games.registry import GAMES
from tiptoe.jobs.odds import glance

WITHOUT_NUMBA = "import sys; sys.modules.update(numba=None, numpy=None, llvmlite=None)\n"


def without_numba(code, *arguments):
    command = [sys.executable, "-c", WITHOUT_NUMBA + code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize("game", GAMES)
def test_the_command_says_what_it_lacks_and_gives_the_same_figures(game, tmp_path):
    flags = ["--together", "--edition", "short", "--games", 300, "--seed", 1, "--report", tmp_path / "r.html"]
    ran = without_numba("from tiptoe.cli import main; main()", "simulate", game, "--json", *flags)
    slow, fast = json.loads(ran.stdout), tiptoe.simulate(game, "short", together=True, games=50_000, seed=1)
    assert ran.stderr.startswith("Without Numba and NumPy")
    assert slow.keys() == fast.as_data().keys()
    for figure in ("turns", "minutes"):
        low, high = slow[figure]["interval"]
        assert slow[figure]["mean"] == pytest.approx(getattr(fast, figure).mean, abs=high - low)


def test_the_odds_page_gets_fewer_games(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert 300 < json.loads(glance(find_edition("wake-daddy"), 4))["games"] < 3000


def test_everything_but_the_kernels_imports_and_a_kit_prints():
    code = """
import importlib, pkgutil, tiptoe
for module in pkgutil.walk_packages(tiptoe.__path__, "tiptoe."):
    if not module.name.startswith(("tiptoe.lab.kernels.", "tiptoe.lab.openspiel", "tiptoe.__main__")):
        importlib.import_module(module.name)
from tests.lab.editions import SECOND_ALWAYS_WINS
from tiptoe.printing import kit, order
print(kit.make_kit(tiptoe.games.editions.read_edition(SECOND_ALWAYS_WINS), order.Order())[:4])
"""
    assert without_numba(code).stdout == "b'%PDF'\n"
