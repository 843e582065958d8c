"""A Tooth Fairy board: the ring of spaces, the spinner, the Wobbly Tooth cards and the teeth."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from typing import ClassVar

from tiptoe.games import limits
from tiptoe.games.protocol import EDITION_FORMAT, Data
from tiptoe.games.typed import Typed

SPACES = ("wobbly", "bed", "again")
CARDS = ("comes-out", "fairy", "courage", "lost", "no-luck")
#: The spins that give courage, and the one that finds a lost tooth.
BRAVE_SPINS = (1, 2)
FINDING_SPIN = 1


@dataclass(frozen=True)
class Edition:
    game: ClassVar[str] = "tooth-fairy"
    name: str
    teeth: int
    spinner: tuple[int, ...]
    board: tuple[str, ...]
    #: How many cards there are of each sort, in the order of CARDS.
    deck: tuple[int, ...]

    @cached_property
    def sectors(self) -> Counter[int]:
        return Counter(self.spinner)

    def count(self, card: str) -> int:
        return self.deck[CARDS.index(card)]

    def space(self, position: int) -> str:
        return self.board[position - 1]

    def ahead(self, position: int, steps: int) -> int:
        return (position - 1 + steps) % len(self.board) + 1

    def steps_to_bed(self, position: int) -> int:
        ring = range(1, len(self.board) + 1)
        return next(steps for steps in ring if self.space(self.ahead(position, steps)) == "bed")

    def as_data(self) -> Data:
        return {
            "format": EDITION_FORMAT,
            "game": self.game,
            "name": self.name,
            "teeth": self.teeth,
            "spinner": list(self.spinner),
            "board": list(self.board),
            "deck": dict(zip(CARDS, self.deck, strict=True)),
        }


def read_edition(whole: Typed) -> Edition:
    entries = whole.table(["format", "game", "name", "teeth", "spinner", "board", "deck"])
    sectors = entries["spinner"].items("sector", limits.SECTORS)
    spaces = entries["board"].items("space", limits.SPACES)
    deck = entries["deck"].table([], CARDS)
    edition = Edition(
        name=entries["name"].name(),
        teeth=entries["teeth"].number(1, limits.TEETH, "teeth"),
        spinner=tuple(sector.number(1, limits.SPACES, "spaces in a spin") for sector in sectors),
        board=tuple(space.keyword(SPACES, "a kind of space") for space in spaces),
        deck=tuple(deck[card].number(0, limits.CARDS, "cards") if card in deck else 0 for card in CARDS),
    )
    _check_deck(edition, entries["deck"])
    _check_board(edition, entries["board"], spaces)
    return edition


def _check_deck(edition: Edition, deck: Typed) -> None:
    if sum(edition.deck) > limits.CARDS:
        deck.refuse(f"{sum(edition.deck)} cards is over the limit of {limits.CARDS} cards", "too-many")
    if edition.count("lost") and FINDING_SPIN not in edition.spinner:
        deck.refuse(
            'a lost tooth could never be found (add a 1 to the spinner, or remove the "lost" cards)',
            "lost-without-one",
        )
    pulling = ["comes-out", "fairy", "lost"]
    if any(spin in edition.spinner for spin in BRAVE_SPINS):
        pulling.append("courage")
    if not any(edition.count(card) for card in pulling):
        deck.refuse(
            'no card can pull a tooth (add "comes-out" cards; "courage" needs a 1 or 2 on the spinner)',
            "no-pulling-card",
        )


def _check_board(edition: Edition, board: Typed, spaces: list[Typed]) -> None:
    for kind in ("bed", "wobbly"):
        if kind not in edition.board:
            board.refuse(f'there is no "{kind}" space, so nobody could win (add one)', f"no-{kind}")
    # Spins only ever lead from a space to those a multiple of this stride away: its circuit.
    stride = gcd(len(edition.board), *edition.spinner)
    circuits = [set(edition.board[first::stride]) for first in range(stride)]
    for first, kinds in enumerate(circuits):
        if kinds == {"again"}:
            spaces[first].refuse(
                "Spin Again never ends from here (change this space, or add a 1 to the spinner)",
                "endless-again",
            )
    if not _can_be_won(edition, circuits):
        board.refuse(
            'the spinner never leads from a "wobbly" space to a "bed" space and back, so nobody could win '
            "(add a 1 to the spinner)",
            "cannot-finish",
        )


def _can_be_won(edition: Edition, circuits: list[set[str]]) -> bool:
    if any({"wobbly", "bed"} <= kinds for kinds in circuits):
        return True
    # Otherwise only the fairy carries a tooth to bed, and she leaves the piece on a circuit with no cards.
    return edition.teeth == 1 and edition.count("fairy") > 0
