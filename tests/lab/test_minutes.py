"""The set-up page says how long a game takes without asking the lab, so the two must agree."""

import json
from pathlib import Path

import pytest

import tiptoe

MINUTES = {
    file.parent.name: json.loads(file.read_text())
    for file in Path(tiptoe.__file__).parent.glob("web/games/*/minutes.json")
}


@pytest.mark.parametrize("game", MINUTES)
@pytest.mark.parametrize("edition", ["standard", "short"])
@pytest.mark.parametrize("rule", ["race", "together"])
def test_the_minutes_on_the_set_up_page_are_the_labs_medians(game, edition, rule):
    options = {"games": 20_000, "seed": 1, "together": rule == "together"}
    studies = [tiptoe.simulate(game, edition, players=count, **options) for count in (2, 3, 4)]
    medians = [study.as_data()["minutes"]["p50"] for study in studies]
    assert MINUTES[game][rule][edition] == pytest.approx(medians, abs=0.6)
