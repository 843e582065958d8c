"""Boxes and lines. Units are the caller's, and y grows downwards."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin

Point = tuple[float, float]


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

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def standing(cls, x: float, bottom: float, width: float, height: float) -> "Box":
        """With the middle of its foot here."""
        return cls(x - width / 2, bottom - height, width, height)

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
    """A board in units of its own, each about one space. It starts at the top left of ``board``."""

    board: Box
    #: How long a unit is on the board.
    size: float
    #: Space 1 comes first.
    spaces: list[Box]

    def point(self, at: Point) -> Point:
        """Where that is on the board."""
        return self.board.x + at[0] * self.size, self.board.y + at[1] * self.size

    def box(self, at: Box) -> Box:
        return Box(*self.point((at.x, at.y)), at.width * self.size, at.height * self.size)


def within(value: float, least: float, most: float) -> float:
    return min(most, max(least, value))


def around(centre: Point, radius: float, turns: float) -> Point:
    """The point this far clockwise from the top of a circle."""
    return centre[0] + radius * sin(2 * pi * turns), centre[1] - radius * cos(2 * pi * turns)


def along(path: Sequence[Point], fractions: list[float]) -> tuple[Point, ...]:
    """The points that lie these fractions, each under 1, of the way along a line."""
    marks = list(accumulate((dist(*leg) for leg in pairwise(path)), initial=0.0))
    points = []
    for fraction in fractions:
        leg = bisect_right(marks, fraction * marks[-1]) - 1
        share = (fraction * marks[-1] - marks[leg]) / (marks[leg + 1] - marks[leg])
        (x, y), (to_x, to_y) = path[leg : leg + 2]
        points.append((x + (to_x - x) * share, y + (to_y - y) * share))
    return tuple(points)
