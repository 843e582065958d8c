"""What any board has: a floor, a trail with arrows, and furniture wherever there is room."""

from collections.abc import Sequence
from itertools import product
from math import atan2, ceil, degrees, dist

from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box, Layout, along
from tiptoe.printing.pen import WHITE, Pen

_FLOOR_TILE = 62
#: Spaces are drawn a little small, to leave room for the arrows between them.
SPACE_SCALE = 0.93


def floor(pen: Pen, name: str, room: Box) -> None:
    if pen.order.low_ink:
        return
    with pen.clipped(room):
        for across, down in product(
            range(ceil(room.width / _FLOOR_TILE)), range(ceil(room.height / _FLOOR_TILE))
        ):
            # Tiles overlap by a hair, or a viewer shows white lines between them.
            corner = room.x + across * _FLOOR_TILE - 0.2, room.y + down * _FLOOR_TILE - 0.2
            pen.picture(name, Box(*corner, _FLOOR_TILE + 0.4, _FLOOR_TILE + 0.4))


def trail(pen: Pen, layout: Layout, color: str) -> None:
    if pen.order.low_ink:
        pen.line(layout.path, INK, 0.5)
    else:
        pen.line(layout.path, color, layout.size * 0.5)


def arrows(pen: Pen, layout: Layout, shown: Box) -> None:
    """One before each space."""
    count = len(layout.centres)
    size = layout.size * 0.09
    places = along(layout.path, [space / count for space in range(count)])
    aims = along(layout.path, [(space + 0.01) / count for space in range(count)])
    for (x, y), (to_x, to_y) in zip(places, aims, strict=True):
        if shown.distance((x, y)) > layout.size:
            continue
        with pen.turned(degrees(atan2(to_y - y, to_x - x)), (x, y)):
            head = [(x + size * 0.8, y), (x - size * 0.6, y - size), (x - size * 0.6, y + size)]
            pen.polygon(head, WHITE, INK, size / 5)


def free_spots(board: Box, layout: Layout, taken: Sequence[Box]) -> list[Box]:
    """Squares for furniture, the large ones first, that touch nothing else."""
    trail_points = along(layout.path, [step / 200 for step in range(200)])
    circles = [(centre, layout.size * 0.5) for centre in layout.centres]
    circles += [(point, layout.size * 0.25) for point in trail_points]
    spots = []
    for size in (40, 30, 22):
        inside, reach = board.inset(size / 2 + 4), size * 0.58
        for down, across, side in product(range(31), range(21), (-1, 1)):
            point = inside.at(0.5 + side * (0.5 - across / 40), down / 30)
            if all(box.distance(point) > reach for box in taken) and all(
                dist(point, centre) > reach + radius for centre, radius in circles
            ):
                spots.append(Box.around(point, size))
                circles.insert(0, (point, size))
    return spots
