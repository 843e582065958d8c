"""What is particular to a game stays in the modules of that game's name."""

import re
from pathlib import Path

import tiptoe
from tiptoe.games.registry import GAMES


def test_no_shared_file_of_these_layers_names_a_game():
    homes = {game.replace("-", "_") for game in GAMES}
    names = re.compile("|".join(game.split("-")[-1] for game in GAMES), re.IGNORECASE)
    layers = [Path(tiptoe.__file__).with_name(name) for name in ("cli", "lab", "pictures", "printing")]
    shared = [f for layer in layers for f in layer.rglob("*.py") if not homes & {f.stem, f.parent.name}]
    assert len(shared) > 40
    assert [file for file in shared if names.search(file.read_text(encoding="utf-8"))] == []
