"""Says whether one seat has the better of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, sqrt
from typing import Literal

from tiptoe.lab.statistics import critical_value

#: How many times as often as the worst seat the best must win, to have a slight or a clear advantage.
SLIGHT = 1.05
CLEAR = 1.25


@dataclass(frozen=True)
class Fairness:
    verdict: Literal["even", "slight", "clear", "unknown"]
    best: int
    worst: int


def judge(wins: Sequence[int]) -> Fairness:
    most, fewest = max(wins), min(wins)
    # The best and the worst are picked after the fact, so every pair of seats counts as a question.
    chance = critical_value(comb(len(wins), 2)) * sqrt(most + fewest)
    seats = wins.index(most), wins.index(fewest)
    if most - fewest > chance and most >= fewest * SLIGHT:
        return Fairness("clear" if most >= fewest * CLEAR else "slight", *seats)
    # "Even" needs enough games to have noticed a slight advantage.
    return Fairness("even" if chance < fewest * (SLIGHT - 1) else "unknown", *seats)
