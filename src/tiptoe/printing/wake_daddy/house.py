"""The Wake Daddy board: a doll's house at night, with a path of mats from the beds to the refrigerator."""

from functools import partial

from tiptoe.games.wake_daddy.edition import Edition, Space
from tiptoe.pictures.art import CREAM, INK
from tiptoe.pictures.board import Badge
from tiptoe.pictures.journey import Journey, journey
from tiptoe.pictures.layout import Box
from tiptoe.pictures.wake_daddy import Sleeper, household, noise_pictures
from tiptoe.pictures.wake_daddy.house import CARPET, building, fittings, furniture, outdoors, way_down
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen
from tiptoe.printing.pieces import pips
from tiptoe.printing.scenery import paint_scenery
from tiptoe.printing.tiles import print_tiles, tile
from tiptoe.printing.wake_daddy.naming import title
from tiptoe.printing.wake_daddy.noises import noise_picture

#: The colour and opacity of what keeps the furniture quieter than the mats.
_MOONLIT, _FADED = ("#2420A0", 0.36), (WHITE, 0.65)


def house(pages: Pages, edition: Edition) -> None:
    pen = pages.pen
    noises = noise_pictures(edition)
    tiling = tile(pages, partial(journey, len(edition.track)))
    layout = tiling.layout

    def paint(shown: Box) -> None:
        if not pen.order.low_ink:
            paint_scenery(pen, layout, outdoors(layout))
        paint_scenery(pen, layout, [*building(layout), *fittings(layout), *furniture(layout)])
        for room in layout.rooms:
            pen.veil(layout.box(room.box), *(_FADED if pen.order.low_ink else _MOONLIT))
        paint_scenery(pen, layout, [*way_down(layout), *household(layout, Sleeper.of(pen.order.look))])
        _labels(pen, layout)
        for space, box in zip(edition.track, map(layout.box, layout.spaces), strict=True):
            if shown.distance(box.centre) < layout.size:
                _mat(pen, space, noises, box)

    print_tiles(pages, tiling, paint)


def _labels(pen: Pen, layout: Journey) -> None:
    """The game's name on the lawn, and where to start under the beds."""
    house, first, color = layout.house, layout.beds[0], pen.wash(CREAM) or INK
    lawn = Box(house.x, house.bottom + 0.09, house.width / 2 - 0.3, 0.38)
    pen.text(title(pen.order), layout.box(lawn), Style(layout.size * 0.32, color=color))
    under_the_beds = Box(first.x, first.bottom + 0.02, len(layout.beds), 0.3)
    pen.text(pen.say("kit.start"), layout.box(under_the_beds), Style(layout.size * 0.25, color=color))


def _mat(pen: Pen, space: Space, noises: dict[str, str | Badge], box: Box) -> None:
    size = box.width
    thing = box.part(0.15, -0.44, 0.7, 0.7)
    if space.noise:  # The carpet widens behind it, or it would be lost among the furniture.
        pen.disc(thing.inset(-size * 0.05), pen.wash(CARPET) or WHITE)
    pen.picture(f"wake-daddy/mat-{space.color}", box.part(0, 0.13, 1, 0.84))
    if space.noise is None:
        return
    noise_picture(pen, space.noise, noises, thing)
    count = box.part(0.4, 0.88, 0.66, 0.32)
    pen.rectangle(count, WHITE, INK, size * 0.02, radius=size * 0.12)
    pen.text(str(space.presses), count.part(0.06, 0, 0.3, 1), Style(size * 0.28))
    pips(pen, space.presses, count.part(0.36, 0.14, 0.56, 0.72))
