"""Lays out a track of any length as a journey through a doll's house, as the screen's ``journey.js`` does.

It starts at the beds on the top floor, crosses each floor and goes down its stairs, passes the sleeper, and
ends at the refrigerator. Lengths are in strides, the least from one mat to the next.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tiptoe.pictures.art import SEAT_COLORS
from tiptoe.pictures.layout import Box, Layout, within

#: A storey is a wall, a floor that is seen from a little above, and the beam under it.
_WALL, _FLOOR, _BEAM = 1.5, 0.96, 0.12
#: Furniture stands this far out from the wall.
FOOTING = 0.1
#: From the front of a floor to the middle of its mats.
_PATH = 0.52
_SIDE, _ROOF, _GROUND = 0.42, 1.17, 0.5
_SLEEPERS_HEADROOM = 0.62
_MOST_GROWTH_IN_WIDTH, _MOST_GROWTH_OF_A_STOREY, _FLOORS_SHARE = 1.6, 0.55, 0.6
#: Widths.
_LEAST, _ROOM, _LANDING, _DOOR, _FRIDGE, _SLEEPER, _NIGHTSTAND, _MAT = 8, 4.4, 1, 0.5, 1.6, 2.7, 0.7, 0.94
_STAIRS_SLOPE = 0.75
_BEDS = len(SEAT_COLORS)
#: The rooms besides the three that every house has: in the order of the journey, and of their need.
_SPARE_ROOMS = ("bathroom", "playroom", "study", "laundry", "lounge", "dining")
_MOST_NEEDED = ("bathroom", "lounge", "playroom", "dining", "study", "laundry")


@dataclass(frozen=True)
class Room:
    kind: str
    #: From its ceiling to the front of its floor.
    box: Box
    #: Where its wall meets its floor.
    back: float
    #: 1 if the path crosses it to the right, or else -1.
    way: int
    #: The stretches of its wall that are left for furniture, each from left to right.
    free: list[list[float]]


@dataclass(frozen=True)
class Journey(Layout):
    #: Inside its outer walls.
    house: Box
    #: From the children's to the kitchen.
    rooms: list[Room]
    #: Each flight, and the way that it goes down.
    stairs: list[tuple[Box, int]]
    #: One along each floor, under its mats.
    carpets: list[Box]
    beds: list[Box]
    sleeper: Box
    nightstand: Box
    fridge: Box


def journey(spaces: int, board: Box) -> Journey:
    def size_with(floors: int) -> float:
        across, down = _least_width(floors, spaces) + 2 * _SIDE, _least_height(floors) + _ROOF + _GROUND
        return min(board.width / across, board.height / down)

    floors = max(range(3, 11), key=size_with)
    size = size_with(floors)
    across, down = board.width / size, board.height / size
    width = min(across - 2 * _SIDE, _least_width(floors, spaces) * _MOST_GROWTH_IN_WIDTH)
    height = min(down - _ROOF - _GROUND, _least_height(floors) + floors * _MOST_GROWTH_OF_A_STOREY)
    plan = _Plan(Box.standing(across / 2, down - _GROUND, width, height), floors)

    rooms = [room for floor in range(floors) for room in plan.rooms(floor)]
    one, other = next(room.free for room in rooms if room.kind == "sleeper")
    middle = (min(one[1], other[1]) + max(one[0], other[0])) / 2
    y, last = plan.back_of(plan.sleepers_floor), floors - 1
    return Journey(
        board,
        size,
        list(plan.spaces(spaces)),
        plan.house,
        rooms,
        stairs=[(plan.stairs(floor), _way(floor)) for floor in range(1, floors)],
        carpets=[
            Box.standing(
                plan.x_of(floor, (start + end) / 2), plan.front_of(floor) - 0.04, end - start - 0.04, 0.84
            )
            for floor, (start, end) in enumerate(_lanes(floors, width))
        ],
        beds=[
            Box.standing(plan.x_of(0, 0.58 + seat), plan.front_of(0) - 0.36, 1, 1.3) for seat in range(_BEDS)
        ],
        sleeper=Box.standing(middle - _NIGHTSTAND / 2, y + 0.1, _SLEEPER, _SLEEPER),
        nightstand=Box.standing(middle + _SLEEPER / 2 - 0.05, y, _NIGHTSTAND, 0.64),
        fridge=Box.standing(plan.x_of(last, width - 0.88), plan.back_of(last) + 0.42, 1.75, 2.1),
    )


def _least_height(floors: int) -> float:
    return floors * (_WALL + _FLOOR + _BEAM) + _SLEEPERS_HEADROOM


def _least_width(floors: int, spaces: int) -> float:
    width = float(_LEAST)
    while sum(int(end - start) for start, end in _lanes(floors, width)) < spaces:
        width += 0.125
    return width


def _lanes(floors: int, width: float) -> list[tuple[float, float]]:
    """Where each floor's mats begin and end, from the wall at which the path enters it."""
    return [
        (_LANDING if floor else _BEDS + 0.125, width if floor < floors - 1 else width - 1.5)
        for floor in range(floors)
    ]


def _way(floor: int) -> int:
    return -1 if floor % 2 else 1


class _Plan:
    """Floors count from the top. An even one runs to the right."""

    def __init__(self, house: Box, floors: int) -> None:
        self.house = house
        self.sleepers_floor = (floors - 1) // 2
        self._floors = floors
        self._per_floor = max(2, int(house.width / _ROOM + 0.4))
        usual = (house.height - _SLEEPERS_HEADROOM) / floors
        self._depth = _FLOOR + (usual - _WALL - _FLOOR - _BEAM) * _FLOORS_SHARE
        self._heights = [
            usual + _SLEEPERS_HEADROOM * (floor == self.sleepers_floor) for floor in range(floors)
        ]

    def spaces(self, count: int) -> Iterator[Box]:
        """Each mat goes to the floor where it leaves the longest strides."""
        lanes, counts = _lanes(self._floors, self.house.width), [0] * self._floors
        for _ in range(count):
            strides = [(end - start) / (mats + 1) for (start, end), mats in zip(lanes, counts, strict=True)]
            counts[strides.index(max(strides))] += 1
        for floor, (start, end) in enumerate(lanes):
            for at in range(counts[floor]):
                x = self.x_of(floor, start + (end - start) * (at + 0.5) / counts[floor])
                yield Box.around((x, self.front_of(floor) - _PATH), _MAT)

    def rooms(self, floor: int) -> Iterator[Room]:
        """Each room has what it must hold, and a share of the rest. Those with beds need less of it."""
        kinds = self._kinds()[floor * self._per_floor :][: self._per_floor]
        entrance = self.stairs(floor).width if floor else _BEDS + 0.1
        needs = [
            (
                _DOOR if at else entrance,
                _SLEEPER + _NIGHTSTAND - 0.1 if kind == "sleeper" else 0,
                _FRIDGE if kind == "kitchen" else 0.1,
            )
            for at, kind in enumerate(kinds)
        ]
        shares = [0.5 if kind in ("sleeper", "bedroom") else 1 for kind in kinds]
        rest, end = self.house.width - sum(map(sum, needs)), 0.0
        for kind, (before, middle, after), share in zip(kinds, needs, shares, strict=True):
            start, end = end, end + before + middle + after + rest * share / sum(shares)
            first, last = start + before, end - after
            bed = within((self.house.width - middle) / 2, first, last - middle)
            stretches = [(first, bed), (bed + middle, last)] if middle else [(first, last)]
            left = min(self.x_of(floor, start), self.x_of(floor, end))
            box = Box(left, self._ceiling_of(floor), end - start, self._heights[floor] - _BEAM)
            free = [sorted(self.x_of(floor, along) for along in ends) for ends in stretches]
            yield Room(kind, box, self.back_of(floor) - FOOTING, _way(floor), free)

    def stairs(self, floor: int) -> Box:
        """Those that come down to this floor."""
        height = self.back_of(floor) - self._ceiling_of(floor) + _BEAM
        width = height * _STAIRS_SLOPE
        return Box.standing(self.x_of(floor, width / 2), self.back_of(floor), width, height)

    def x_of(self, floor: int, along: float) -> float:
        """``along`` is from the wall at which the path enters."""
        return self.house.centre[0] + _way(floor) * (along - self.house.width / 2)

    def back_of(self, floor: int) -> float:
        """Where its furniture stands."""
        return self.front_of(floor) - self._depth + FOOTING

    def front_of(self, floor: int) -> float:
        return self._ceiling_of(floor + 1) - _BEAM

    def _ceiling_of(self, floor: int) -> float:
        return self.house.y + sum(self._heights[:floor])

    def _kinds(self) -> list[str]:
        """What every room is, in the order of the journey."""
        spare = self._floors * self._per_floor - 3
        needed = [kind for kind in _SPARE_ROOMS if _MOST_NEEDED.index(kind) < spare]
        kinds = ["bedroom", *(needed[at % len(needed)] for at in range(spare)), "kitchen"]
        kinds.insert(self.sleepers_floor * self._per_floor + self._per_floor // 2, "sleeper")
        return kinds
