"""What can happen in Wake Daddy, besides the events that every game has."""

from dataclasses import dataclass
from typing import Literal

from tiptoe.games.protocol import Event


@dataclass(frozen=True)
class Dealt(Event):
    noise: str


@dataclass(frozen=True)
class SetAside(Event):
    """These cards could not go round, so their spaces are safe for all."""

    noises: tuple[str, ...]


@dataclass(frozen=True)
class Spun(Event):
    sector: str


@dataclass(frozen=True)
class Moved(Event):
    start: int
    end: int
    by: Literal["color", "star"]


@dataclass(frozen=True)
class Safe(Event):
    reason: Literal["plain", "own-card", "spare-card"]
    noise: str | None = None


@dataclass(frozen=True)
class MadeNoise(Event):
    noise: str
    presses: int


@dataclass(frozen=True)
class Pressed(Event):
    """Press number ``count`` of the ``presses`` that the space asks for."""

    count: int
    presses: int


@dataclass(frozen=True)
class Snored(Event):
    pass


@dataclass(frozen=True)
class SleptThrough(Event):
    pass


@dataclass(frozen=True)
class Woke(Event):
    pass


@dataclass(frozen=True)
class CardTaken(Event):
    noise: str
    holder: int


@dataclass(frozen=True)
class SentToBed(Event):
    start: int
