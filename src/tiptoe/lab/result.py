"""What a simulation found."""

from dataclasses import dataclass, field
from functools import cached_property
from math import ceil

from tiptoe.games import limits
from tiptoe.games.protocol import Data, Edition
from tiptoe.lab.fairness import Fairness, judge
from tiptoe.lab.statistics import Share, Spread
from tiptoe.lab.studies import Finding, Study, study_of
from tiptoe.lab.tally import Tally

RESULT_FORMAT = 1


@dataclass(frozen=True)
class Result:
    """A game cut off at the move limit has no winner, and counts with the length that it had reached."""

    edition: Edition = field(repr=False)
    players: int
    seed: int
    tally: Tally = field(repr=False)
    together: bool = False

    @property
    def study(self) -> Study:
        return study_of(self.edition.game)

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def wins(self) -> list[int]:
        """By seat. Together, everyone wins every game that ends."""
        if self.together:
            return [self.games - self.unfinished] * self.players
        return [self.tally.columns["winner"].get(seat, 0) for seat in range(self.players)]

    @property
    def unfinished(self) -> int:
        return self.tally.columns["winner"].get(self.players, 0)

    @property
    def seats(self) -> list[Share]:
        return [Share(wins, self.games) for wins in self.wins]

    @property
    def fairness(self) -> Fairness:
        return Fairness("even", 0, 0) if self.together and self.wins[0] else judge(self.wins)

    @cached_property
    def turns(self) -> Spread:
        return Spread(self.tally.columns["turns"])

    @cached_property
    def minutes(self) -> Spread:
        return Spread(self.tally.columns["seconds"], per=60)

    @cached_property
    def findings(self) -> list[Finding]:
        """What is particular to this game, and to Together."""
        helped = Finding("helped", "Turns taken for another player", Spread(self.tally.columns["helped"]))
        return self.study.findings(self.tally, self.players) + [helped] * self.together

    def ends_within(self, minutes: float) -> Share:
        """The games that are over in this many minutes or fewer."""
        over = sum(games for seconds, games in self.minutes.counts.items() if seconds / 60 <= minutes)
        return Share(min(over, self.games - self.unfinished), self.games)

    @cached_property
    def ends_by_minute(self) -> dict[int, float]:
        """``ends_within`` at each whole minute where it grows, rounded down to a tenth of a percent."""
        over, by_minute = 0, {}
        for seconds, games in sorted(self.minutes.counts.items()):
            over = min(over + games, self.games - self.unfinished)
            by_minute[ceil(seconds / 60)] = over * 1000 // self.games / 1000
        first_with = {share: minute for minute, share in reversed(by_minute.items()) if share}
        return {minute: share for share, minute in sorted(first_with.items())}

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
            "together": self.together,
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "unfinished": self.unfinished,
            "move_limit": limits.MOVES,
            "seats": [seat.as_data() for seat in self.seats],
            "fairness": vars(self.fairness),
            "turns": self.turns.as_data(),
            "minutes": self.minutes.as_data(),
            "ends_within": [list(pair) for pair in self.ends_by_minute.items()],
            "pace": {column: step.seconds for column, step in self.study.pace.items()},
            **{total: self.by_space(total) for total in self.study.by_space},
            **{finding.key: finding.value.as_data() for finding in self.findings},
        }
