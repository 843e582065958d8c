"""Spreads a board over as few sheets as leave its spaces big enough to stand a figure on."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Generic, TypeVar

from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box, Layout, Point
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen

L = TypeVar("L", bound=Layout)

#: In millimetres, from one space to the next. A figure is 23 wide.
SMALLEST_SPACE = 23.5
#: Columns, rows, and whether the sheets lie on their sides.
_GRIDS = ((2, 1, False), (2, 2, True), (3, 2, False))
#: A sheet repeats this much of the next one, which is glued on top, so a wavy cut leaves no white gap.
_OVERLAP = 6
_CAPTION = 7
#: The joining marks lie in a band this wide, round the edge.
_FRAME = 7


@dataclass(frozen=True)
class Tiling(Generic[L]):
    columns: int
    rows: int
    landscape: bool
    board: Box
    layout: L


def tile(
    pages: Pages, lay_out: Callable[[Box], L], is_roomy: Callable[[L], bool] = lambda _: True
) -> Tiling[L]:
    """``is_roomy`` says whether a layout has room enough for whatever else goes on it."""
    for columns, rows, landscape in _GRIDS:
        area = pages.area(landscape=landscape)
        board = Box(0, 0, columns * (area.width - _OVERLAP), rows * (area.height - _OVERLAP - _CAPTION))
        layout = lay_out(board)
        if layout.size >= SMALLEST_SPACE and is_roomy(layout):
            break
    return Tiling(columns, rows, landscape, board, layout)


def print_tiles(pages: Pages, tiling: Tiling[L], paint: Callable[[Box], None]) -> None:
    """``paint`` draws the board, or at least the part of it that a sheet shows."""
    pen, board = pages.pen, tiling.board
    width, height = board.width / tiling.columns, board.height / tiling.rows
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        area = pages.whole_page(pen.say("kit.board"), landscape=tiling.landscape)
        _caption(pen, tiling, row, column, Box(area.x, area.y - 1, area.width, _CAPTION))
        part = Box(column * width, row * height, width, height)
        shown = Box(
            part.x,
            part.y,
            width + _OVERLAP * (column < tiling.columns - 1),
            height + _OVERLAP * (row < tiling.rows - 1),
        )
        with pen.shifted(area.x - part.x, area.y + _CAPTION - part.y):
            with pen.clipped(shown):
                paint(shown)
                _joining_marks(pen, tiling)
            pen.cut(shown)


def _caption(pen: Pen, tiling: Tiling[L], row: int, column: int, box: Box) -> None:
    """Says how to join the sheets, beside a little map of where this one goes."""
    for down, across in product(range(tiling.rows), range(tiling.columns)):
        cell = Box(box.x + across * 3.5, box.y + down * 6 / tiling.rows, 3.5, 6 / tiling.rows)
        pen.rectangle(cell, GREY if (down, across) == (row, column) else None, INK, 0.2)
    sheet = row * tiling.columns + column + 1
    note = pen.say("kit.board.note", sheet=sheet, sheets=tiling.rows * tiling.columns)
    pen.text(note, Box(box.x + 13, box.y, box.width - 13, 6), Style(3.2, bold=False, align=0))


def _joining_marks(pen: Pen, tiling: Tiling[L]) -> None:
    """Diamonds that lie across each join, and are whole again when the sheets are in line."""
    board = tiling.board
    marks: list[Point] = []
    for column in range(1, tiling.columns):
        x = board.width * column / tiling.columns
        marks += [(x, _FRAME / 2), (x, board.height - _FRAME / 2)]
    for row in range(1, tiling.rows):
        y = board.height * row / tiling.rows
        marks += [(_FRAME / 2, y), (board.width - _FRAME / 2, y)]
    marks += [
        board.at(column / tiling.columns, row / tiling.rows)
        for column, row in product(range(1, tiling.columns), range(1, tiling.rows))
    ]
    for x, y in marks:
        pen.polygon([(x - 2.6, y), (x, y - 2.6), (x + 2.6, y), (x, y + 2.6)], WHITE, INK, 0.4)
        pen.disc(Box.around((x, y), 1.2), INK)
