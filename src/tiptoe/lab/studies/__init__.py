"""What the lab asks about a game, besides its length and its winner. Each game's module has a ``STUDY``."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tiptoe.games.modules import module_of
from tiptoe.games.protocol import Edition, Event
from tiptoe.lab.statistics import Share, Spread
from tiptoe.lab.tally import Tally

Totals = Mapping[str, Counter[int]]


@dataclass(frozen=True)
class Finding:
    key: str
    label: str
    value: Share | Spread
    #: For a spread that is worth a chart: what it counts.
    unit: str = ""


@dataclass(frozen=True)
class Step:
    """How long a step takes in the browser at its normal speed, with its animation and its speech."""

    seconds: int
    label: str


@dataclass(frozen=True)
class EditionWarning:
    """Something about a valid edition that its maker would want to know."""

    code: str
    message: str
    #: The numbers of players for which it holds.
    players: tuple[int, ...]


@dataclass(frozen=True)
class Study:
    #: By the column that counts the step.
    pace: Mapping[str, Step]
    #: The name of each space of an edition, from space 1.
    spaces: Callable[[Any], list[str]]
    #: Every move that an edition can have.
    moves: Callable[[Any], list[str]]
    #: From one game's events, and how often each step was made, gives its columns and adds to the totals.
    count: Callable[[Sequence[Event], Counter[str], Totals], dict[str, int]]
    findings: Callable[[Tally, int], list[Finding]]
    #: The totals that are counted for each space.
    by_space: tuple[str, ...] = ("landings",)
    warnings: Callable[[Any], list[EditionWarning]] = field(default=lambda _: [])


def study_of(game: str) -> Study:
    study: Study = module_of(__name__, game).STUDY
    return study


def warnings_about(edition: Edition) -> list[EditionWarning]:
    """It plays no game, so it is quick enough for every check."""
    return study_of(edition.game).warnings(edition)


def games_with(tally: Tally, column: str) -> Share:
    return Share(tally.games - tally.columns[column].get(0, 0), tally.games)
