"""What every game provides: an edition, a state, events, and the rules that join them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from tiptoe.games.errors import ImpossibleMove, quoted
from tiptoe.games.typed import Typed

Data = dict[str, Any]
Odds = dict[str, int]

EDITION_FORMAT = 1


class Edition(Protocol):
    game: ClassVar[str]

    @property
    def name(self) -> str: ...

    def as_data(self) -> Data:
        """The clean form, as it stands in a record."""


class State(Protocol):
    @property
    def turn(self) -> int:
        """The seat that takes the turn."""

    @property
    def mover(self) -> int:
        """The seat to which the turn happens: the same, unless it is ``helping`` another."""

    @property
    def together(self) -> bool: ...

    @property
    def helping(self) -> int | None: ...

    @property
    def still_to_go(self) -> tuple[int, ...]:
        """By seat, how far from the goal: 0 is finished, and the highest is furthest behind."""

    @property
    def next(self) -> str | None: ...

    @property
    def winner(self) -> int | None: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def _replace(self) -> Callable[..., Self]:
        """A copy with some fields changed, as a named tuple gives."""

    def odds(self) -> Odds:
        """Every move that can come next, with its weight."""

    def as_data(self) -> Data:
        """The state as JSON."""


@dataclass(frozen=True)
class Event:
    """Something that happened to the player in ``seat``. Its ``type`` is its class's name in kebab case."""

    type: ClassVar[str]
    seat: int

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()

    def as_data(self) -> Data:
        return {"type": self.type, **vars(self)}


@dataclass(frozen=True)
class TurnBegan(Event):
    """A whole go begins. The deal and the choice of starting spaces are not turns."""


@dataclass(frozen=True)
class SpinAgain(Event):
    pass


@dataclass(frozen=True)
class Won(Event):
    pass


@dataclass(frozen=True)
class Finished(Event):
    """Together: this player has arrived, and would have won."""


@dataclass(frozen=True)
class Helping(Event):
    """Together: the turn that ``seat`` has just begun happens to ``mover``."""

    mover: int


@dataclass(frozen=True)
class EveryoneWon(Event):
    """Together: ``seat`` was the last to arrive."""


Tell = Callable[[Event], None]
E = TypeVar("E", bound=Edition)
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Rules(Generic[E, S]):
    game: str
    title: str
    read_edition: Callable[[Typed], E]
    set_up: Callable[[E, int], S]
    #: Takes a state, a step and an outcome known to be possible; tells what happens; gives the new state.
    play: Callable[[S, str, str, Tell], S]
    #: The step that a table makes by itself before anyone plays.
    dealt_step: str | None = None
    #: The step whose outcome a player may choose.
    chosen_step: str | None = None

    def start(self, edition: E, players: int, together: bool = False) -> S:
        return self.set_up(edition, players)._replace(together=together)

    def apply(self, state: S, move: str) -> tuple[S, list[Event]]:
        if move not in state.odds():
            raise ImpossibleMove(f"{quoted(move)} is impossible: {_what_is_possible(state)}")
        step, _, outcome = move.partition(":")
        events: list[Event] = []
        return self.play(state, step, outcome, events.append), events


def common_data(game: str, state: State) -> Data:
    """The keys that every game's state has."""
    return {
        "game": game,
        "turn": state.turn,
        "next": state.next,
        "winner": state.winner,
        "mover": state.mover,
        "winners": list(state.winners),
        "odds": state.odds(),
    }


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _what_is_possible(state: State) -> str:
    moves = [quoted(move) for move in state.odds()]
    if not moves:
        return "the game is over"
    if len(moves) == 1:
        return f"the next move must be {moves[0]}"
    return f"the next move must be one of {', '.join(moves[:6])}{', …' if len(moves) > 6 else ''}"
