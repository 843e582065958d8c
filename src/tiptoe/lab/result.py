"""What a simulation found."""

from dataclasses import dataclass, field
from functools import cached_property

from tiptoe.games import limits
from tiptoe.games.protocol import Data, Edition
from tiptoe.lab.fairness import Fairness, judge
from tiptoe.lab.statistics import Share, Spread
from tiptoe.lab.studies import STUDIES, Finding, Study
from tiptoe.lab.tally import Tally

RESULT_FORMAT = 1


@dataclass(frozen=True)
class Result:
    """A game cut off at the move limit has no winner, and counts with the length that it had reached."""

    edition: Edition = field(repr=False)
    players: int
    seed: int
    tally: Tally = field(repr=False)

    @property
    def study(self) -> Study:
        return STUDIES[self.edition.game]

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def wins(self) -> list[int]:
        """By seat."""
        return [self.tally.columns["winner"].get(seat, 0) for seat in range(self.players)]

    @property
    def unfinished(self) -> int:
        return self.tally.columns["winner"].get(self.players, 0)

    @property
    def seats(self) -> list[Share]:
        return [Share(wins, self.games) for wins in self.wins]

    @property
    def fairness(self) -> Fairness:
        return judge(self.wins)

    @cached_property
    def turns(self) -> Spread:
        return Spread(self.tally.columns["turns"])

    @cached_property
    def minutes(self) -> Spread:
        return Spread(self.tally.columns["seconds"], per=60)

    @cached_property
    def findings(self) -> list[Finding]:
        """What is particular to this game."""
        return self.study.findings(self.tally, self.players)

    def by_space(self, total: str = "landings") -> list[float]:
        """How many times in a game, on average, from space 1."""
        spaces = range(1, len(self.study.spaces(self.edition)) + 1)
        return [self.tally.totals[total].get(space, 0) / self.games for space in spaces]

    def as_data(self) -> Data:
        return {
            "format": RESULT_FORMAT,
            "game": self.edition.game,
            "edition": self.edition.name,
            "players": self.players,
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "unfinished": self.unfinished,
            "move_limit": limits.MOVES,
            "seats": [seat.as_data() for seat in self.seats],
            "fairness": vars(self.fairness),
            "turns": self.turns.as_data(),
            "minutes": self.minutes.as_data(),
            "pace": {column: step.seconds for column, step in self.study.pace.items()},
            **{
                total: self.by_space(total) for total in ("landings", "wakings") if total in self.tally.totals
            },
            **{finding.key: finding.value.as_data() for finding in self.findings},
        }
