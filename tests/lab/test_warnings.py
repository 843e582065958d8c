import random

import pytest
import tomli_w

import tiptoe
from tests.cli.terminals import called
from tests.games.random_editions import random_edition
from tests.lab.editions import daddy
from tiptoe.games.editions import SHIPPED, find_edition, read_edition
from tiptoe.games.registry import GAMES
from tiptoe.lab.studies import warnings_about


def noises(count, color="red"):
    return [{"color": color, "noise": f"noise {at}", "presses": 1} for at in range(count)]


@pytest.mark.parametrize(
    ("edition", "expected"),
    [
        (daddy([{"color": "red"}]), {"no-noise": (2, 3, 4)}),
        (daddy([{"color": "red"}, *noises(4, "blue")]), {"no-noise": (2, 3, 4)}),
        (daddy([{"color": "red"}, *noises(4, "blue")], ["red", "star"]), {}),
        (daddy(noises(1) * 9), {"few-noises": (2, 3, 4)}),
        (daddy(noises(3)), {"few-noises": (4,)}),
        (daddy(noises(4), alarm=(9, 20)), {"few-presses": (2, 3)}),
    ],
)
def test_a_board_on_which_daddy_cannot_wake_says_why_and_for_how_many_players(edition, expected):
    warnings = warnings_about(read_edition(edition))
    assert {warning.code.removeprefix("never-wakes."): warning.players for warning in warnings} == expected


def test_no_warning_is_ever_false():
    editions = [random_edition("wake-daddy", random.Random(seed)) for seed in range(150)]
    warned = [(e, count) for e in editions for warning in warnings_about(e) for count in warning.players]
    assert len(warned) > 20
    for edition, players in warned:
        result = tiptoe.simulate(edition.game, edition, players=players, together=True, games=200, seed=1)
        assert result.tally.columns["wakes"] == {0: 200}


def test_the_shipped_editions_have_no_warning():
    assert not any(warnings_about(find_edition(game, name)) for game in GAMES for name in SHIPPED)


def test_check_warns_and_still_accepts(tmp_path):
    (tmp_path / "my.toml").write_text(tomli_w.dumps(daddy(noises(2))))
    result = called("check", "my.toml", cwd=tmp_path)
    assert result.returncode == 0
    assert result.stderr.startswith("my.toml: warning: Daddy can never wake with 3 or 4 players")
