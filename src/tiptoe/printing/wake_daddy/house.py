"""The Wake Daddy board: a house at night, with a path of mats round Daddy's bed."""

from functools import partial

from tiptoe.games.wake_daddy.edition import Edition, Space
from tiptoe.pictures.art import CREAM, INK, SEAT_COLORS, TONES
from tiptoe.pictures.board import Badge
from tiptoe.pictures.layout import Box, Track, track
from tiptoe.pictures.wake_daddy import SLEEPING_DADDY, noise_pictures
from tiptoe.printing import scenery
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen
from tiptoe.printing.pieces import pips
from tiptoe.printing.tiles import print_tiles, tile
from tiptoe.printing.wake_daddy.noises import noise_picture

#: Each room's corner of the house, and its furniture.
_ROOMS = {
    "bedroom": ((0, 0.5), ("teddy", "slippers", "lamp")),
    "playroom": ((0, 0), ("toybox", "blocks", "window")),
    "lounge": ((0.5, 0), ("sofa", "bookshelf", "lamp")),
    "kitchen": ((0.5, 0.5), ("table", "stove", "plant")),
}
_NIGHT = "#1D1A4D"


def house(pages: Pages, edition: Edition) -> None:
    pen, noises = pages.pen, noise_pictures(edition)
    tiling = tile(pages, partial(track, len(edition.track), largest=40))
    layout = tiling.layout
    daddys_room = layout.middle.inset(3).fitting(1, 1.04)
    walls = tiling.board.part(0.5, 0, 0, 1), tiling.board.part(0, 0.5, 1, 0)
    spots = scenery.free_spots(tiling.board, layout, [daddys_room, layout.start, layout.finish, *walls])

    def paint(shown: Box) -> None:
        _rooms(pen, tiling.board, spots)
        scenery.trail(pen, layout, "#8079C9")
        _daddys_room(pen, daddys_room)
        _ends(pen, layout)
        for space, centre in zip(edition.track, layout.centres, strict=True):
            if shown.distance(centre) < layout.size:
                _space(pen, space, noises, Box.around(centre, layout.size * scenery.SPACE_SCALE))
        scenery.arrows(pen, layout, shown)

    print_tiles(pages, tiling, paint)


def _rooms(pen: Pen, board: Box, spots: list[Box]) -> None:
    if pen.order.low_ink:
        return
    for name, (corner, _) in _ROOMS.items():
        room = board.part(*corner, 0.5, 0.5)
        scenery.floor(pen, f"wake-daddy/floor-{name}", room)
        pen.rectangle(room, None, _NIGHT, 2.5)
    for corner, furniture in _ROOMS.values():
        here = (spot for spot in spots if not board.part(*corner, 0.5, 0.5).distance(spot.centre))
        for prop, spot in zip(furniture, here, strict=False):
            pen.picture(f"wake-daddy/prop-{prop}", spot)


def _daddys_room(pen: Pen, room: Box) -> None:
    pen.rectangle(room, pen.wash("#5B3A8C"), pen.wash(_NIGHT), 2, radius=12)
    pen.rectangle(room.inset(3.5), None, pen.wash(TONES["purple"][0]), 0.7, radius=9)
    title = Style(room.width * 0.085, color=pen.wash(TONES["yellow"][0]) or INK)
    pen.text(pen.say("game.wake-daddy"), room.part(0.08, 0.06, 0.84, 0.11), title)
    pen.layers(SLEEPING_DADDY, room.part(0.1, 0.17, 0.8, 0.78))
    pen.picture("wake-daddy/zzz", room.part(0.76, 0.17, 0.17, 0.17))
    pen.picture("wake-daddy/clock", room.part(0.03, 0.72, 0.24, 0.24))


def _ends(pen: Pen, layout: Track) -> None:
    """The children's beds, and the refrigerator."""
    start, finish = layout.start.inset(1), layout.finish.inset(1)
    pen.rectangle(start, pen.wash(TONES["purple"][0], 0.5) or WHITE, INK, 0.8, radius=6)
    pen.text(pen.say("kit.start"), start.part(0.1, 0.06, 0.8, 0.2), Style(9))
    for seat, color in enumerate(SEAT_COLORS):
        pen.picture("wake-daddy/child-bed", start.part(0.02 + seat * 0.24, 0.3, 0.24, 0.64), color)
    pen.rectangle(finish, pen.wash(TONES["yellow"][0], 0.4) or WHITE, INK, 0.8, radius=6)
    pen.picture("wake-daddy/fridge", finish.inset(2))


def _space(pen: Pen, space: Space, noises: dict[str, str | Badge], box: Box) -> None:
    size = box.width
    if pen.order.low_ink:
        pen.disc(box.inset(size * 0.05), WHITE, TONES[space.color][0], size * 0.06)
    else:
        pen.picture(f"wake-daddy/mat-{space.color}", box)
    shape = f"wake-daddy/shape-{space.color}"
    if space.noise is None:
        pen.picture(shape, box.inset(size * 0.28))
        return
    pen.disc(box.inset(size * 0.16), pen.wash(CREAM), pen.wash(INK), size * 0.015)
    noise_picture(pen, space.noise, noises, Box.around(box.at(0.5, 0.47), size * 0.54))
    pen.picture(shape, Box.around(box.at(0.19, 0.19), size * 0.24))
    count = Box.around(box.at(0.5, 0.87), size * 0.62, size * 0.26)
    pen.rectangle(count, WHITE, INK, size * 0.02, radius=size * 0.1)
    pen.text(str(space.presses), count.part(0.06, 0, 0.3, 1), Style(size * 0.23))
    pips(pen, space.presses, count.part(0.36, 0.14, 0.56, 0.72))
