"""A plain picture of a board, such as a heat map colours. Each game's module here has ``draw_board``."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiptoe.games.modules import module_of
from tiptoe.games.protocol import Edition
from tiptoe.pictures.layout import Box, Layout, Point, around
from tiptoe.pictures.scenery import Flat


@dataclass(frozen=True)
class Badge:
    """A lettered shape, for something that has no drawing."""

    label: str
    fill: str
    spikes: int
    #: How far out the outline is between two spikes, where a spike is 1.
    dent: float

    def outline(self, box: Box) -> list[Point]:
        return starburst(box, self.spikes, self.dent)


@dataclass(frozen=True)
class Board:
    layout: Layout
    #: In the layout's units, like the path.
    scenery: list[Flat]
    #: What each space shows, from space 1: the name of a drawing, or a badge.
    symbols: list[str | Badge]
    #: A line to draw under the spaces, if the scenery does not show the way.
    path: Sequence[Point] = ()


def draw_board(edition: Edition, box: Box) -> Board:
    board: Board = module_of("tiptoe.pictures", edition.game).draw_board(edition, box)
    return board


def starburst(box: Box, spikes: int, dent: float) -> list[Point]:
    radii = [box.width / 2, box.width / 2 * dent] * spikes
    return [around(box.centre, radius, at / len(radii)) for at, radius in enumerate(radii)]
