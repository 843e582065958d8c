"""Builds and furnishes the house round a journey, in its strides, as the screen's ``furnishing.js`` does."""

from collections.abc import Iterator
from itertools import pairwise

from tiptoe.pictures.journey import FOOTING, Journey, Room
from tiptoe.pictures.layout import Box
from tiptoe.pictures.scenery import Cutout, Flat, Patch, furniture_along

#: Each room's wall, wallpaper and floor, and its furniture with the most telling first.
_ROOMS = {
    "bedroom": ("#6FA8FF", "stars", "#D9976E", "night-light toybox/picture teddy/window wardrobe plant"),
    "bathroom": ("#4FE0D0", "tiles", "#6F9BD9", "bath toilet basin basket/window plant"),
    "playroom": ("#FF8FBF", "dots", "#D9976E", "horse/bunting tent blocks/window toybox teddy"),
    "study": ("#F2B8A0", "stripes", "#C47F62", "bookshelf desk armchair lamp plant"),
    "sleeper": ("#A983E0", "stripes", "#C47F62", "wardrobe plant/window armchair lamp"),
    "laundry": ("#9DC4F5", "dots", "#8E94D4", "washer basket/washing sink/window plant"),
    "lounge": ("#7FD6C0", "stripes", "#C47F62", "sofa/picture television lamp fireplace plant/window"),
    "dining": ("#FFD98A", "dots", "#D9976E", "table plant/window fireplace lamp bookshelf"),
    "kitchen": ("#B5F0DC", "tiles", "#6F9BD9", "stove sink/window table/shelf plant"),
}
_TILED = ("bathroom", "laundry", "kitchen")
_SKY, _GRASS, _FRAME, _ROOF, _SKIRTING = "#26226B", "#2C7A78", "#F0DFC2", "#B8487A", "#FFF7E6"
CARPET = "#D5C7F7"
_OUTER_WALL = 0.15
#: The carpet drawn on the stairs, in shares of their width. Its ends are to either side of their middle.
_RUNNER_WIDTH, _RUNNER_ASIDE = 0.444, 0.267


def outdoors(journey: Journey) -> Iterator[Flat]:
    """The night and the garden."""
    width, height = journey.board.width / journey.size, journey.board.height / journey.size
    house = journey.house
    yield Patch(Box(0, 0, width, height), _SKY, "wake-daddy/paper-sky")
    yield _cutout("moon", Box.around((max(0.6, house.x - 0.6), max(0.48, house.y - 1.7)), 1.1))
    if house.x > 1:
        for x in (house.x - 0.75, house.right + 0.75):
            yield _cutout("tree", Box.standing(x, house.bottom, 2.1, 3.9))
    yield Patch(Box.between(0, house.bottom - 0.1, width, height), _GRASS)


def building(journey: Journey) -> Iterator[Flat]:
    """The roof, the walls and the floors."""
    house = journey.house
    left, top, right, eaves = house.x, house.y, house.right, house.y - _OUTER_WALL
    yield _cutout("chimney", Box.standing(right - 0.75, eaves - 0.15, 0.7, 1.1))
    yield Patch(Box.between(left + 2.1, eaves - 1, right - 2.1, eaves), _ROOF, "wake-daddy/roof")
    yield _cutout("eaves", Box.standing(left + 0.87, eaves, 2.5, 1))
    yield _cutout("eaves", Box.standing(right - 0.87, eaves, 2.5, 1), mirrored=True)
    yield _cutout("gable", Box.standing(house.centre[0], eaves + 0.1, 1.8, 1.2))
    walls = Box.between(left - _OUTER_WALL, eaves, right + _OUTER_WALL, house.bottom + 0.06)
    yield Patch(walls, _FRAME, outlined=True)
    yield Patch(Box.between(left - 0.38, eaves - 0.04, right + 0.38, top - 0.04), _SKIRTING, None, 0.07, True)
    for room in journey.rooms:
        yield from _decorated(room)


def fittings(journey: Journey) -> Iterator[Flat]:
    """The doors, and what else is there whatever the room."""
    for before, room in pairwise(journey.rooms):
        if before.way == room.way:
            yield from _doorway(room)
    for bed in journey.beds[1::2]:
        yield _cutout("prop-bunting", Box.standing(bed.x, journey.house.y + 0.5, 1.3, 0.44))
    yield _cutout("prop-nightstand", journey.nightstand)


def furniture(journey: Journey) -> Iterator[Cutout]:
    for room in journey.rooms:
        wanted, floor = _ROOMS[room.kind][3].split(), room.back + FOOTING
        yield from furniture_along("wake-daddy", wanted, room.free, room.box.y, floor)


def way_down(journey: Journey) -> Iterator[Flat]:
    """The stairs and the carpets, with their arrows."""
    ends = [
        _runner_ends(flight, way, carpet)
        for (flight, way), carpet in zip(journey.stairs, journey.carpets[1:], strict=True)
    ]
    for carpet in (*(foot for _, foot in ends), *journey.carpets):
        yield Patch(carpet, CARPET, radius=0.05, outlined=True)
    # These cover the outlines where two lengths meet, so that it is all one carpet.
    for head, foot in ends:
        for box, rise in ((head, 0), (foot, 0.04)):
            yield Patch(Box(box.x + 0.025, box.y - rise, box.width - 0.05, box.height + rise), CARPET)
    for flight, way in journey.stairs:
        yield _cutout("stairs", flight, way < 0)
        yield _cutout("arrow-down", Box.around(flight.centre, 0.4), way < 0)
    for (x, y), (to_x, to_y) in pairwise(space.centre for space in journey.spaces):
        if y == to_y:
            yield _cutout("arrow", Box.around(((x + to_x) / 2, y + 0.06), 0.24), to_x < x)


def _runner_ends(flight: Box, way: int, carpet: Box) -> tuple[Box, Box]:
    """The lengths of carpet that join a flight of stairs to the floors above and below."""
    x, width, aside = flight.centre[0], flight.width * _RUNNER_WIDTH, way * flight.width * _RUNNER_ASIDE
    return (
        Box.standing(x - aside, flight.y + 0.05, width, 0.2),
        Box.standing(x + aside, carpet.bottom, width, carpet.bottom - flight.bottom + 0.1),
    )


def _decorated(room: Room) -> Iterator[Patch]:
    wall, paper, floor, _ = _ROOMS[room.kind]
    box, back = room.box, room.back
    flooring = "checks" if room.kind in _TILED else "boards"
    yield Patch(box, wall, f"wake-daddy/paper-{paper}", outlined=True)
    yield Patch(Box(box.x, back - 0.1, box.width, 0.1), _SKIRTING)
    yield Patch(Box(box.x, back, box.width, box.bottom - back), floor, f"wake-daddy/paper-{flooring}")


def _doorway(room: Room) -> Iterator[Flat]:
    """The wall by which a room is entered, seen edge on, with its door open."""
    x, foot = room.box.x if room.way > 0 else room.box.right, room.back + FOOTING
    yield Patch(Box.between(x - 0.06, room.box.y, x + 0.06, foot - 1), _FRAME, outlined=True)
    yield _cutout("door", Box.standing(x + room.way * 0.16, foot + 0.06, 0.46, 1.56), room.way < 0)


def _cutout(name: str, box: Box, mirrored: bool = False) -> Cutout:
    return Cutout(f"wake-daddy/{name}", box, mirrored)
