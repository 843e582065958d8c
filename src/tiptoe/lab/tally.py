"""What a run of games adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Tally:
    games: int
    #: For each thing written down about a game, such as its turns: how many games had each value.
    columns: Mapping[str, Mapping[int, int]]
    #: What was counted across games, such as the landings on each position.
    totals: Mapping[str, Mapping[int, int]]
