"""Where every piece, tooth and card is in a game of Tooth Fairy, and what can happen next."""

from typing import Literal, NamedTuple

from tiptoe.games import turns
from tiptoe.games.protocol import Data, Odds, common_data
from tiptoe.games.tooth_fairy.edition import CARDS, Edition


class Child(NamedTuple):
    """One player's piece, and how many of their teeth are in each place."""

    mouth: int
    position: int = 0
    backpack: int = 0
    lost: int = 0
    found: int = 0
    coins: int = 0


class State(NamedTuple):
    edition: Edition
    turn: int
    next: Literal["place", "spin", "draw", "courage", "wand"] | None
    children: tuple[Child, ...]
    #: How many cards of each sort nobody has seen yet, in the order of CARDS.
    unseen: tuple[int, ...]
    #: The used cards below them, from the one that has been there longest.
    underneath: tuple[str, ...] = ()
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
        return tuple(self.edition.teeth - child.coins for child in self.children)

    @property
    def child(self) -> Child:
        """The player to whom the turn happens."""
        return self.children[self.mover]

    @property
    def pillow(self) -> int:
        return int(self.next == "wand")

    def odds(self) -> Odds:
        match self.next:
            case "place":
                return {f"place:{space + 1}": 1 for space in range(len(self.edition.board))}
            case "spin" | "courage":
                return {f"{self.next}:{number}": count for number, count in self.edition.sectors.items()}
            case "draw":
                unseen = {f"draw:{card}": n for card, n in zip(CARDS, self.unseen, strict=True) if n}
                return unseen or {f"draw:{self.underneath[0]}": 1}  # Ruling 3: never reshuffled.
            case "wand":
                return {"wand:coin": 1}
            case None:
                return {}

    def as_data(self) -> Data:
        return {
            **common_data(self.edition.game, self),
            "positions": [child.position for child in self.children],
            "mouths": [child.mouth for child in self.children],
            "backpacks": [child.backpack for child in self.children],
            "lost": [child.lost for child in self.children],
            "found": [child.found for child in self.children],
            "coins": [child.coins for child in self.children],
            "pillow": self.pillow,
        }
