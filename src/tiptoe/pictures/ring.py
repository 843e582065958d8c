"""Lays out any number of spaces on a bedroom's floor, as the screen's ``ring.js`` does.

They go clockwise round a free middle, and a long ring winds in and out. Lengths are in spaces.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin

from tiptoe.pictures.layout import Box, Layout, Point, along, within

#: From one space to the next, from one lane to the next, and the radius of a corner.
_STRIDE, _LANE, _BEND = 1.2, 1.5, 0.9
#: From each edge of the floor to the middle of a space.
_SIDE, _TOP, _BOTTOM = 0.85, 1.05, 0.8
_WALL_SHARE, _LEAST_WALL, _MOST_WALL = 0.25, 2.3, 3.2
_LEAST_WIDTH, _LEAST_HEIGHT = 7.5, 8.6
#: Only a ring with more spaces than this may wind. It leaves this share of the width for the bed.
_WINDS_FROM, _AISLE = 40, 0.36


@dataclass(frozen=True)
class Ring(Layout):
    floor: Box
    #: Points close together, all the way round.
    line: list[Point]
    middle: Box


def ring(spaces: int, board: Box) -> Ring:
    size = min(board.width / _LEAST_WIDTH, board.height / _LEAST_HEIGHT)
    while True:
        width, height = board.width / size, board.height / size
        wall = within(height * _WALL_SHARE, _LEAST_WALL, _MOST_WALL)
        outline = Box.between(_SIDE, wall + _TOP, width - _SIDE, height - _BOTTOM)
        for line, middle in _loops_within(outline, spaces):
            if sum(dist(*leg) for leg in pairwise(line)) >= spaces * _STRIDE:
                centres = along(line, [space / spaces for space in range(spaces)])
                floor = Box.between(0, wall, width, height)
                return Ring(board, size, [Box.around(centre, 1) for centre in centres], floor, line, middle)
        size *= 0.99


def _loops_within(outline: Box, spaces: int) -> Iterator[tuple[list[Point], Box]]:
    """The plain loop, and then any that winds, each with its middle."""
    inside = outline.inset(0.625)
    yield _rounded(_corners(outline, 2, 0)), inside
    lanes = 2 * int((outline.height / _LANE + 1) / 2)
    aisle = outline.width * _AISLE
    reach = (outline.width - aisle) / 2 - 0.6
    if spaces > _WINDS_FROM and lanes > 2 and reach >= _LANE:
        yield _rounded(_corners(outline, lanes, reach)), Box.around(inside.centre, aisle, inside.height)


def _corners(outline: Box, lanes: int, reach: float) -> list[Point]:
    """Clockwise from low on the left: up that side lane by lane, and down the right."""
    up = []
    for lane in range(lanes):
        y = outline.bottom - outline.height * lane / (lanes - 1)
        outer, inner = (outline.x, y), (outline.x + reach, y)
        up += [outer] if lane in (0, lanes - 1) else [outer, inner] if lane % 2 else [inner, outer]
    down = [(outline.x + outline.right - x, y) for x, y in reversed(up)]
    start = outline.x + 2 * _BEND, outline.bottom
    return [start, *up, *down, start]


def _rounded(corners: list[Point]) -> list[Point]:
    """Turns every right angle into a quarter circle."""
    line = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        arms = dist(before, corner), dist(corner, after)
        bend = min(_BEND, min(arms) / 2)
        for step in range(9):
            back = (1 - sin(step * pi / 16)) * bend / arms[0]
            on = (1 - cos(step * pi / 16)) * bend / arms[1]
            x, y = (c + (b - c) * back + (a - c) * on for b, c, a in zip(before, corner, after, strict=True))
            line.append((x, y))
    return [*line, corners[0]]
