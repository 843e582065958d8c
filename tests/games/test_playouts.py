"""Seeded games through the plain rules, against figures from 20 million games of a separate program."""

import random
from math import sqrt
from statistics import fmean, stdev

import pytest

import tiptoe
from tests.games.random_editions import play_on

#: Game, edition, games to play here, mean turns, and each seat's share of wins in per cent.
KNOWN = [
    ("wake-daddy", "standard", 800, 34.69, [25.06, 25.07, 24.98, 24.88]),
    ("wake-daddy", "short", 1500, 16.77, [25.43, 25.31, 24.80, 24.46]),
    ("tooth-fairy", "standard", 800, 37.34, [28.96, 26.07, 23.58, 21.39]),
    ("tooth-fairy", "short", 1500, 14.71, [31.15, 26.52, 22.74, 19.59]),
]
STANDARD_ERRORS = 3.5


@pytest.mark.parametrize(("name", "edition", "games", "mean_turns", "shares"), KNOWN)
def test_turns_and_wins_match_the_known_figures_within_sampling_error(
    name, edition, games, mean_turns, shares
):
    chance, turns, wins = random.Random(2), [], [0] * 4
    for _ in range(games):
        game = tiptoe.start(name, [""] * 4, edition)
        events = [event for told in play_on(game, chance, most=10_000) for event in told]
        turns.append(sum(event.type == "turn-began" for event in events))
        wins[game.state.winner] += 1

    assert fmean(turns) == pytest.approx(mean_turns, abs=STANDARD_ERRORS * stdev(turns) / sqrt(games))
    for won, share in zip(wins, shares, strict=True):
        error = sqrt(share * (100 - share) / games)
        assert 100 * won / games == pytest.approx(share, abs=STANDARD_ERRORS * error)
