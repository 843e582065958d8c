"""Averages, shares and percentiles, each with how far it can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import NormalDist

from tiptoe.games.protocol import Data

CONFIDENCE = 0.95


def critical_value(questions: int = 1) -> float:
    """The standard errors that chance exceeds 1 time in 20, over all the questions asked (Bonferroni)."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / questions)


@dataclass(frozen=True)
class Share:
    """Something that happened in ``count`` games out of ``games``."""

    count: int
    games: int

    @property
    def mean(self) -> float:
        return self.count / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays honest with few games and near 0 or 1."""
        z = critical_value()
        games = self.games + z * z
        middle = (self.count + z * z / 2) / games
        reach = z * sqrt(self.count * (1 - self.mean) + z * z / 4) / games
        low, high = middle - reach, middle + reach
        return low if self.count else 0.0, high if self.count < self.games else 1.0

    @property
    def error(self) -> float:
        low, high = self.interval
        return (high - low) / 2 / critical_value()

    def as_data(self) -> Data:
        return {"share": self.mean, "interval": list(self.interval)}


@dataclass(frozen=True)
class Bar:
    """The games with a value from ``start`` up to, but not including, ``end``. The last may have no end."""

    start: int
    end: int | None
    count: int


@dataclass(frozen=True)
class Spread:
    """How often each whole number came up. ``per`` of them make one unit, as 60 seconds make a minute."""

    counts: Mapping[int, int]
    per: int = 1

    @cached_property
    def size(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def total(self) -> int:
        return sum(value * count for value, count in self.counts.items())

    @property
    def mean(self) -> float:
        return self.total / max(self.size, 1) / self.per

    @cached_property
    def error(self) -> float:
        """The standard error of the mean. With one value or none, the mean is its own error."""
        if self.size < 2:
            return self.mean
        squares = sum(value * value * count for value, count in self.counts.items())
        return sqrt((squares * self.size - self.total**2) / (self.size - 1)) / self.size / self.per

    @property
    def interval(self) -> tuple[float, float]:
        reach = critical_value() * self.error
        return max(0.0, self.mean - reach), self.mean + reach

    def percentile(self, percent: int) -> float:
        """The least value that ``percent`` in 100 did not exceed."""
        seen = 0
        for value in sorted(self.counts):
            seen += self.counts[value]
            if seen * 100 >= self.size * percent:
                return value if self.per == 1 else value / self.per
        return 0

    def bars(self, reach: float | None = None, most: int = 24) -> list[Bar]:
        """A histogram in round units from 0 to ``reach``, by default the 99th percentile, then the rest."""
        reach = self.percentile(99) if reach is None else reach
        widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
        width = next(width for width in widths if reach // width < most)
        last = int(reach // width) + 1
        counts = [0] * (last + 1)
        for value, count in self.counts.items():
            counts[min(value // (width * self.per), last)] += count
        return [Bar(i * width, (i + 1) * width if i < last else None, n) for i, n in enumerate(counts)]

    def as_data(self) -> Data:
        return {
            "mean": self.mean,
            "interval": list(self.interval),
            **{f"p{percent}": self.percentile(percent) for percent in (10, 50, 90, 99)},
            "max": self.percentile(100),
            "bars": [vars(bar) for bar in self.bars()],
        }
