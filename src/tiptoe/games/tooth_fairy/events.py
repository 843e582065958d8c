"""What can happen in Tooth Fairy, besides the events that every game has."""

from dataclasses import dataclass
from typing import Literal

from tiptoe.games.protocol import Event


@dataclass(frozen=True)
class Placed(Event):
    space: int


@dataclass(frozen=True)
class Spun(Event):
    sector: int


@dataclass(frozen=True)
class Moved(Event):
    start: int
    end: int
    steps: int
    by: Literal["spin", "fairy"]


@dataclass(frozen=True)
class Drew(Event):
    card: str


@dataclass(frozen=True)
class PileEmpty(Event):
    pass


@dataclass(frozen=True)
class ToothPulled(Event):
    """From the mouth to the backpack."""


@dataclass(frozen=True)
class CannotPull(Event):
    reason: Literal["backpack-full", "mouth-empty"]


@dataclass(frozen=True)
class ToothStayed(Event):
    reason: Literal["no-luck", "no-courage"]


@dataclass(frozen=True)
class ToothLost(Event):
    """From the mouth to its card."""


@dataclass(frozen=True)
class ToothFound(Event):
    """Off its card. ToothPacked follows as soon as the backpack has room."""


@dataclass(frozen=True)
class ToothPacked(Event):
    """A found tooth goes into the backpack."""


@dataclass(frozen=True)
class NothingToSwap(Event):
    """A bed space, reached with an empty backpack."""


@dataclass(frozen=True)
class ToothUnderPillow(Event):
    pass


@dataclass(frozen=True)
class CoinAppeared(Event):
    coins: int
