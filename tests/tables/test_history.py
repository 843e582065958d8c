import random

from tests.support.callers import ENDLESS
from tiptoe.games.editions import read_edition
from tiptoe.games.game import draw
from tiptoe.tables.history import MOST_STEPS, History


def test_steps_worked_out_again_are_the_steps_that_were_played():
    history, chance = History(read_edition(ENDLESS["edition"]), players=3), random.Random(1)
    played = [history.play(draw(history.state.odds(), chance)) for _ in range(200)]
    for version in (72, 95, 96, 97, 199, 200, 201):
        assert history.steps_since(version) == played[version:]
    assert history.steps_since(200 - MOST_STEPS - 1) is None
