"""Boxes and lines, and a ring of any number of spaces round a free middle, as large as they will go.

A few spaces make a plain loop. Many make a loop that winds in and out at the sides. Units are the
caller's, and y grows downwards.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from math import cos, dist, inf, pi, sin

Point = tuple[float, float]

#: The least distance between the centres of two spaces, and between two lanes, in spaces.
_STEP = 1.06
_LANE = 1.3


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point that lies these fractions of the way across and down."""
        return self.x + across * self.width, self.y + down * self.height

    def part(self, across: float, down: float, width: float, height: float) -> "Box":
        """A box inside this one, in fractions of it."""
        return Box(*self.at(across, down), width * self.width, height * self.height)

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def fitting(self, width: float, height: float) -> "Box":
        """The largest centred box with these proportions."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)

    def distance(self, point: Point) -> float:
        x, y = point
        return dist(point, (min(max(x, self.x), self.right), min(max(y, self.y), self.bottom)))


@dataclass(frozen=True)
class Layout:
    #: The diameter of every space.
    size: float
    #: Space 1 comes first.
    centres: tuple[Point, ...]
    #: A smooth line through the spaces.
    path: tuple[Point, ...]
    #: Free for the game's centrepiece.
    middle: Box


def ring(spaces: int, box: Box, largest: float = inf) -> Layout:
    """A closed ring, clockwise from space 1, which is low on the left."""
    for size, path, middle in _loops(box, box.width * 0.36, largest):
        if centres := _spread(path, spaces, size):
            return Layout(size, centres, tuple(path), middle)
    raise ValueError(f"{spaces} spaces do not fit")


def _loops(box: Box, aisle: float, largest: float) -> Iterator[tuple[float, list[Point], Box]]:
    """Loops to try, from the largest spaces down. A winding one leaves an aisle down the middle."""
    size = min(box.height / 5.5, box.width / 7, largest)
    for _ in range(200):
        line = box.inset(size / 2)
        inside = box.inset(size * 1.2)
        yield size, _rounded(_corners(line, 2, 0, size), size), inside
        lanes = 2 * int((line.height / (size * _LANE) + 1) / 2)
        reach = (box.width - aisle) / 2 - size * 1.1
        if lanes > 2 and reach > size:
            middle = Box.around(box.centre, aisle, inside.height)
            yield size, _rounded(_corners(line, lanes, reach, size), size), middle
        size *= 0.98


def _corners(line: Box, lanes: int, reach: float, size: float) -> list[Point]:
    """Clockwise from the bottom edge: up the left side lane by lane, and down the right."""
    left = []
    for lane in range(lanes):
        y = line.bottom - line.height * lane / (lanes - 1)
        outer, inner = (line.x, y), (line.x + reach, y)
        left += [outer] if lane in (0, lanes - 1) else [outer, inner] if lane % 2 else [inner, outer]
    right = [(line.x + line.right - x, y) for x, y in reversed(left)]
    start = line.x + size, line.bottom
    return [start, *left, *right, start]


def _rounded(corners: list[Point], radius: float) -> list[Point]:
    """Turns every right angle into a quarter circle."""
    path = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        arms = dist(before, corner), dist(corner, after)
        bend = min(radius, min(arms) / 2)
        for step in range(9):
            back = (1 - sin(step * pi / 16)) * bend / arms[0]
            on = (1 - cos(step * pi / 16)) * bend / arms[1]
            x, y = (c + (b - c) * back + (a - c) * on for b, c, a in zip(before, corner, after, strict=True))
            path.append((x, y))
    return [*path, corners[-1]]


def around(centre: Point, radius: float, turns: float) -> Point:
    """The point this far clockwise from the top of a circle."""
    return centre[0] + radius * sin(2 * pi * turns), centre[1] - radius * cos(2 * pi * turns)


def along(path: list[Point] | tuple[Point, ...], fractions: list[float]) -> tuple[Point, ...]:
    """The points that lie these fractions, each under 1, of the way along a line."""
    marks = list(accumulate((dist(*leg) for leg in pairwise(path)), initial=0.0))
    points = []
    for fraction in fractions:
        leg = bisect_right(marks, fraction * marks[-1]) - 1
        share = (fraction * marks[-1] - marks[leg]) / (marks[leg + 1] - marks[leg])
        (x, y), (to_x, to_y) = path[leg : leg + 2]
        points.append((x + (to_x - x) * share, y + (to_y - y) * share))
    return tuple(points)


def _spread(path: list[Point], spaces: int, size: float) -> tuple[Point, ...]:
    """Evenly spread centres, or none if the spaces would touch."""
    centres = along(path, [(space + 0.5) / spaces for space in range(spaces)])
    return centres if all(dist(*pair) >= size * _STEP for pair in combinations(centres, 2)) else ()
