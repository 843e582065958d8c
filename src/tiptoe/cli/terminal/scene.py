"""What each game's module gives the terminal as its ``SCENE``: a story, a board and little moments."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from rich.console import RenderableType
from rich.text import Text

from tiptoe.games.errors import printable
from tiptoe.games.game import Game
from tiptoe.games.protocol import Event, EveryoneWon, Finished, Helping, S, TurnBegan, Won
from tiptoe.games.registry import GAMES

# Mid tones from the 256-colour palette, which read on a light terminal and on a dark one.
_SEAT_COLORS = ("color(168)", "color(32)", "color(35)", "color(172)")
GOLD = "bold color(178)"

#: A drawing in ASCII, as lines with a style each. Every one is five lines high, so nothing jumps.
Picture = Sequence[tuple[str, str]]
PICTURE_WIDTH = 24


@dataclass(frozen=True)
class Line:
    """A line of the story. It is never markup, so a name can hold any character."""

    text: str
    style: str = ""
    heading: bool = False


@dataclass(frozen=True)
class Frame(Generic[S]):
    """One drawing of an animation. A ``picture`` stands in for the usual one."""

    state: S
    seconds: float
    picture: Picture | None = None


class Scene(ABC, Generic[S]):
    #: What Enter does at each step, to follow "press Enter to". For a step that is chosen, the question.
    actions: ClassVar[dict[str, str]]
    #: The events that are told loudly.
    moments: ClassVar[tuple[type[Event], ...]]
    #: Each shape, and the letter that stands for it where the terminal has no such character.
    shapes: ClassVar[dict[str, str]]

    def __init__(self, game: Game, encoding: str) -> None:
        self._encoding = encoding
        self._has_shapes = all(self.safe(shape) == shape for shape in self.shapes)
        self.together = game.together
        self.title = f"{GAMES[game.edition.game].title} ({self.safe(game.edition.name)})"
        self.names = [self.safe(p.name) or f"Player {seat + 1}" for seat, p in enumerate(game.players)]

    @abstractmethod
    def opening(self) -> str:
        """The first words of the story."""

    @abstractmethod
    def sentence(self, event: Event, state: S) -> str:
        """Tells an event, given the state after its move. It may say nothing, or several lines."""

    @abstractmethod
    def frames(self, event: Event, state: S) -> Iterator[Frame[S]]:
        """Acts an event out, starting from the state that is on show."""

    @abstractmethod
    def board(self, state: S, width: int, picture: Picture | None = None) -> RenderableType:
        """The board and what each player has."""

    def lines(self, event: Event, state: S) -> list[Line]:
        if isinstance(event, TurnBegan):
            return [
                Line(f"{self.names[event.seat]}'s turn", f"bold {_SEAT_COLORS[event.seat]}", heading=True)
            ]
        if isinstance(event, Helping):
            return [Line(f"{self.names[event.seat]} lends {self.names[event.mover]} a hand.")]
        style = GOLD if isinstance(event, (Won, Finished, EveryoneWon, *self.moments)) else ""
        return [Line(text, style) for text in self.sentence(event, state).splitlines()]

    def safe(self, text: str) -> str:
        """Someone's text, as this terminal can show it."""
        return printable(text).encode(self._encoding, "replace").decode(self._encoding)

    def shape(self, shape: str) -> str:
        return shape if self._has_shapes else self.shapes[shape]

    def piece(self, seat: int, width: int) -> Text:
        """As much of the name as fits, or a letter for the seat if that would not tell the players apart."""
        labels = [fitted(name, width, pad=False).plain.strip() for name in self.names]
        label = labels[seat] if len(set(labels) - {""}) == len(labels) else "ABCD"[seat]
        piece = Text(label, f"bold color(231) on {_SEAT_COLORS[seat]}")
        piece.align("center", width)
        return piece

    def name_tag(self, seat: int, state: S) -> Text:
        """A player's piece and name, with an arrow when they are the mover."""
        name = fitted(self.names[seat], 12, f"bold {_SEAT_COLORS[seat]}", pad=False)
        return Text.assemble("> " if seat == state.mover else "  ", self.piece(seat, 1), " ", name)


def fitted(text: str, width: int, style: str = "", *, pad: bool = True) -> Text:
    """Cut or padded to a width in cells, of which some characters take two."""
    cell = Text(text, style)
    cell.truncate(width, overflow="crop", pad=pad)
    return cell


def drawn(picture: Picture, width: int) -> list[Text]:
    return [fitted(line, width, style) for line, style in picture]


def unwrapped(lines: Sequence[Text]) -> Text:
    """A drawing is cut off at a narrow terminal's edge, since wrapping would scramble it."""
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
