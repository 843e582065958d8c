"""Lays out a track of any length as a journey through a house, just as the screen's journey.js does.

It starts at the beds, bottom left, winds through one room after another and past the sleeper's, and ends
at the refrigerator, at the top. Lengths are in mats until the last step.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin

from tiptoe.pictures.art import SEAT_COLORS
from tiptoe.pictures.layout import Box, Layout, Point, along

#: From one mat to the next, with room for an arrow between.
_STRIDE = 1.3
_LEAST_ROOM = 1.72
_BEND = 0.8
_SIDE, _TOP, _BOTTOM = 0.8, 0.3, 0.5
#: Each is a mat wide.
_BEDS = len(SEAT_COLORS)
_FRIDGE_WIDTH = 1.6
_BEDROOM_WIDTH = 2.6
_NOOK = 0.72


@dataclass(frozen=True)
class Journey(Layout):
    """Its middle is the sleeper's room."""

    #: From the children's to the kitchen.
    rooms: list[Box]
    #: The places along the walls where furniture fits, in the order of the rooms.
    nooks: list[Box]
    beds: list[Box]
    fridge: Box


def journey(spaces: int, board: Box) -> Journey:
    def size_with(rows: int) -> float:
        return min(board.width / _least_width(rows, spaces), board.height / _least_height(rows))

    # With an odd number of rooms, the refrigerator is in the corner opposite the beds.
    rows = max(range(3, 15), key=lambda rows: size_with(rows) * (1.06 if rows % 2 else 1))
    size = size_with(rows)
    plan = _Plan(board.width / size, board.height / size, rows)

    def point(x: float, y: float) -> Point:
        return board.x + x * size, board.y + y * size

    def box(at: Box) -> Box:
        return Box(*point(at.x, at.y), at.width * size, at.height * size)

    path = tuple(point(*at) for at in plan.path())
    return Journey(
        size,
        centres=along(path, [(space + 0.5) / spaces for space in range(spaces)]),
        path=path,
        middle=box(plan.bedroom()),
        rooms=[box(plan.room(row)) for row in range(rows)],
        nooks=[box(nook) for row in range(rows) for nook in plan.nooks(row)],
        beds=[box(plan.bed(seat)) for seat in range(_BEDS)],
        fridge=box(plan.fridge()),
    )


def _least_height(rows: int) -> float:
    return _TOP + _BOTTOM + rows * _LEAST_ROOM


def _least_width(rows: int, spaces: int) -> float:
    """The narrowest house whose path is long enough. Each row adds its width to the path."""
    turn = _SIDE + _BEND
    least = max(_BEDS + turn + 0.4, _BEDROOM_WIDTH + 2 * turn + 1.5)
    length = sum(dist(*leg) for leg in pairwise(_Plan(least, _least_height(rows), rows).path()))
    return least + max(0, (spaces * _STRIDE - length) / rows)


def _way(row: int) -> int:
    return -1 if row % 2 else 1


class _Plan:
    """Rows count from the bottom. An even row runs to the right."""

    def __init__(self, width: float, height: float, rows: int) -> None:
        self._width, self._height, self._last = width, height, rows - 1
        self._depth = (height - _TOP - _BOTTOM) / rows
        #: The sleeper's room is beside this row and the next, where the path turns short of it.
        self._sleeper_row = (rows - 1) // 2

    def path(self) -> list[Point]:
        points = [(_BEDS + 0.25, self._path_of(0))]
        for row in range(self._last):
            x = self._turn_of(row) - _way(row) * _BEND
            # Two quarter circles, and straight up between them.
            for first, y in ((0, self._path_of(row) - _BEND), (8, self._path_of(row + 1) + _BEND)):
                angles = [(first + step) * pi / 16 for step in range(9)]
                points += [(x + _way(row) * _BEND * sin(angle), y + _BEND * cos(angle)) for angle in angles]
        return [*points, (self._towards_end(self._last, _FRIDGE_WIDTH + 0.15), self._path_of(self._last))]

    def room(self, row: int) -> Box:
        top = 0 if row == self._last else self._floor_of(row + 1)
        bottom = self._height if row == 0 else self._floor_of(row)
        return Box(0, top, self._width, bottom - top)

    def nooks(self, row: int) -> list[Box]:
        """Along the back wall, between the two places where the path comes through."""
        inset = _BEDROOM_WIDTH if row == self._sleeper_row + 1 else 0
        start = self._towards_end(row - 1, inset) if row else _BEDS
        is_last = row == self._last
        end = self._towards_end(row, _FRIDGE_WIDTH) if is_last else self._turn_of(row) - _way(row) * 0.7
        side = min(0.9, _NOOK + (self._depth - _LEAST_ROOM) / 2)
        count = min(4, int(abs(end - start) / (side * 0.95)))
        y = self._floor_of(row + 1) + side * 0.42
        return [Box.around((start + (end - start) * (at + 0.5) / count, y), side) for at in range(count)]

    def bed(self, seat: int) -> Box:
        return Box.around((0.65 + seat, self._path_of(0) - 0.1), 1, 1.3)

    def fridge(self) -> Box:
        x = self._towards_end(self._last, _FRIDGE_WIDTH / 2 + 0.1)
        return Box.around((x, self._path_of(self._last) - 0.42), _FRIDGE_WIDTH, 1.92)

    def bedroom(self) -> Box:
        x = self._towards_end(self._sleeper_row, _BEDROOM_WIDTH / 2 + 0.05)
        return Box.around((x, self._floor_of(self._sleeper_row + 1)), _BEDROOM_WIDTH + 0.1, 2 * self._depth)

    def _floor_of(self, row: int) -> float:
        return self._height - _BOTTOM - row * self._depth

    def _path_of(self, row: int) -> float:
        return self._floor_of(row) - 0.6 - (self._depth - _LEAST_ROOM) / 3

    def _towards_end(self, row: int, inset: float) -> float:
        """The place that is this far in from the wall which a row runs towards."""
        return inset if row % 2 else self._width - inset

    def _turn_of(self, row: int) -> float:
        """Where the path climbs from this row to the next."""
        return self._towards_end(row, _SIDE + (_BEDROOM_WIDTH if row == self._sleeper_row else 0))
