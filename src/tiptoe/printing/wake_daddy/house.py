"""The Wake Daddy board: a house at night, with a path of mats from the beds to the refrigerator."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from tiptoe.games.wake_daddy.edition import Edition, Space
from tiptoe.pictures.art import CREAM, INK, SEAT_COLORS, TONES
from tiptoe.pictures.board import Badge
from tiptoe.pictures.journey import Journey, journey
from tiptoe.pictures.layout import Box
from tiptoe.pictures.wake_daddy import Sleeper, noise_pictures
from tiptoe.printing import scenery
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen
from tiptoe.printing.pieces import pips
from tiptoe.printing.tiles import print_tiles, tile
from tiptoe.printing.wake_daddy.naming import title
from tiptoe.printing.wake_daddy.noises import noise_picture

T = TypeVar("T")

#: In the order of the journey.
_FURNITURE = ("lamp", "slippers", "teddy", "blocks", "toybox", "bookshelf", "sofa", "plant", "table", "stove")
_LOUNGES = ("playroom", "lounge")
_NIGHT = "#1D1A4D"


def house(pages: Pages, edition: Edition) -> None:
    pen, noises = pages.pen, noise_pictures(edition)
    tiling = tile(pages, partial(journey, len(edition.track)))
    layout = tiling.layout

    def paint(shown: Box) -> None:
        if not pen.order.low_ink:
            pen.rectangle(tiling.board, _NIGHT)
            _rooms(pen, layout)
        scenery.trail(pen, layout, "#8079C9")
        _sleepers_room(pen, layout.middle)
        _ends(pen, layout)
        for space, centre in zip(edition.track, layout.centres, strict=True):
            if shown.distance(centre) < layout.size:
                _space(pen, space, noises, Box.around(centre, layout.size * scenery.SPACE_SCALE))
        scenery.arrows(pen, layout, shown)

    print_tiles(pages, tiling, paint)


def _rooms(pen: Pen, layout: Journey) -> None:
    kinds = ["bedroom", *(_LOUNGES[row % 2] for row in range(1, len(layout.rooms) - 1)), "kitchen"]
    for kind, room in zip(kinds, layout.rooms, strict=True):
        scenery.floor(pen, f"wake-daddy/floor-{kind}", room)
        pen.rectangle(room, None, _NIGHT, 2)
    shown = min(len(_FURNITURE), len(layout.nooks))
    for prop, nook in zip(_evenly(_FURNITURE, shown), _evenly(layout.nooks, shown), strict=True):
        pen.picture(f"wake-daddy/prop-{prop}", nook.part(0.12, 0.06, 0.76, 0.76))


def _evenly(things: Sequence[T], count: int) -> list[T]:
    """So many of them, from the first to the last."""
    return [things[round(at * (len(things) - 1) / max(count - 1, 1))] for at in range(count)]


def _sleepers_room(pen: Pen, room: Box) -> None:
    sleeper, inside = Sleeper.of(pen.order.look), room.inset(3).fitting(1, 1.3)
    pen.rectangle(room, pen.wash("#5B3A8C"), pen.wash(_NIGHT), 2, radius=4)
    style = Style(inside.width * 0.11, color=pen.wash(TONES["yellow"][0]) or INK)
    pen.text(title(pen.order), inside.part(0.03, 0, 0.94, 0.19), style)
    pen.layers(sleeper.layers(), inside.part(0.03, 0.1, 0.94, 0.72), sleeper.tint)
    pen.picture("wake-daddy/zzz", inside.part(0.8, 0.17, 0.17, 0.13))
    pen.picture("wake-daddy/clock", inside.part(0, 0.81, 1, 0.19))


def _ends(pen: Pen, layout: Journey) -> None:
    """The children's beds, and the refrigerator."""
    first, last = layout.beds[0], layout.beds[-1]
    label = Box(first.x, first.bottom, last.right - first.x, layout.size * 0.45)
    pen.text(pen.say("kit.start"), label, Style(layout.size * 0.3, color=pen.wash(CREAM) or INK))
    for bed, color in zip(layout.beds, SEAT_COLORS, strict=True):
        pen.picture("wake-daddy/child-bed", bed, color)
    pen.picture("wake-daddy/fridge", layout.fridge)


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
