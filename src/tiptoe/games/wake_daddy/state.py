"""Where everyone is in a game of Wake Daddy, and what can happen next."""

from typing import Literal, NamedTuple

from tiptoe.games import turns
from tiptoe.games.protocol import Data, Odds, common_data
from tiptoe.games.wake_daddy.edition import Edition

BED = 0


class State(NamedTuple):
    edition: Edition
    turn: int
    next: Literal["deal", "spin", "press"] | None
    positions: tuple[int, ...]
    hands: tuple[frozenset[str], ...]
    #: The cards still to be dealt, and after the deal the spare ones.
    undealt: tuple[str, ...]
    #: Since Daddy last lay down, by all the players.
    presses: int = 0
    presses_left: int = 0
    together: bool = False
    helping: int | None = None

    @property
    def mover(self) -> int:
        return turns.mover(self)

    @property
    def winner(self) -> int | None:
        return turns.winner(self)

    @property
    def winners(self) -> tuple[int, ...]:
        return turns.winners(self)

    @property
    def still_to_go(self) -> tuple[int, ...]:
        return tuple(self.edition.refrigerator - position for position in self.positions)

    def holder(self, noise: str) -> int | None:
        return next((seat for seat, hand in enumerate(self.hands) if noise in hand), None)

    def odds(self) -> Odds:
        match self.next:
            case "deal":
                return {f"deal:{noise}": 1 for noise in self.undealt}
            case "spin":
                return dict(self.edition.spin_odds)
            case "press":
                return self._press_odds()
            case None:
                return {}

    def _press_odds(self) -> Odds:
        """Ruling 1: he wakes on a count that is uniform from min_presses to max_presses."""
        press = self.presses + 1
        if press < self.edition.min_presses:
            return {"press:snore": 1}
        if press == self.edition.max_presses:
            return {"press:wake": 1}
        return {"press:snore": self.edition.max_presses - press, "press:wake": 1}

    def as_data(self) -> Data:
        return {
            **common_data(self.edition.game, self),
            "positions": list(self.positions),
            "hands": [sorted(hand) for hand in self.hands],
            "presses": self.presses,
            "presses_left": self.presses_left,
        }
