"""Sets two results side by side, and says which differences are more than chance."""

from dataclasses import dataclass
from math import hypot

from tiptoe.games.protocol import Data
from tiptoe.lab.result import Result
from tiptoe.lab.statistics import Share, Spread, critical_value
from tiptoe.lab.studies import Finding

#: With fewer values than this, the normal approximation behind the verdict cannot be trusted.
FEWEST_GAMES = 30


@dataclass(frozen=True)
class Difference:
    key: str
    label: str
    first: Share | Spread
    second: Share | Spread
    #: The largest change that chance alone would explain.
    chance: float

    @property
    def change(self) -> float:
        return self.second.mean - self.first.mean

    @property
    def more_than_chance(self) -> bool:
        sizes = [side.size if isinstance(side, Spread) else side.games for side in (self.first, self.second)]
        return min(sizes) >= FEWEST_GAMES and abs(self.change) > self.chance

    def as_data(self) -> Data:
        return {
            "figure": self.key,
            "first": self.first.mean,
            "second": self.second.mean,
            "change": self.change,
            "chance": self.chance,
            "more_than_chance": self.more_than_chance,
        }


def compare(first: Result, second: Result) -> list[Difference]:
    """Two editions that play alike show any difference at all less than 1 time in 20."""
    pairs = list(zip(_figures(first), _figures(second), strict=True))
    errors = critical_value(questions=len(pairs))
    return [
        Difference(a.key, a.label, a.value, b.value, errors * hypot(a.value.error, b.value.error))
        for a, b in pairs
    ]


def _figures(result: Result) -> list[Finding]:
    return [
        Finding("turns", "Turns in a game", result.turns),
        Finding("minutes", "Minutes in a game", result.minutes),
        *(Finding(f"seat_{i}", f"Player {i + 1} wins", share) for i, share in enumerate(result.seats)),
        Finding("unfinished", "Unfinished games", Share(result.unfinished, result.games)),
        *result.findings,
    ]
