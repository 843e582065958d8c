"""What a run of games is asked to play, and what it adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass

from tiptoe.games.protocol import Edition


@dataclass(frozen=True)
class Setting:
    edition: Edition
    players: int
    seed: int
    together: bool = False


@dataclass(frozen=True)
class Tally:
    games: int
    #: For each thing written down about a game, such as its turns: how many games had each value. The
    #: ``winner`` is the seat that arrived last if Together, and the seat after the last if unfinished.
    columns: Mapping[str, Mapping[int, int]]
    #: What was counted across games, such as the landings on each position.
    totals: Mapping[str, Mapping[int, int]]
