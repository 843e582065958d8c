"""The Tooth Fairy board: a ring of spaces round the Magic Bed, whose pillow lifts."""

from functools import partial
from math import atan2, degrees

from tiptoe.games.tooth_fairy.edition import Edition
from tiptoe.pictures.art import CREAM, INK, TONES
from tiptoe.pictures.layout import Box, along
from tiptoe.pictures.ring import Ring, ring
from tiptoe.pictures.tooth_fairy import MAGIC_BED
from tiptoe.pictures.tooth_fairy.bedroom import room, wall_furniture
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen
from tiptoe.printing.scenery import paint_scenery
from tiptoe.printing.tiles import print_tiles, tile

_FIELD, _HEM, _BORDER = "#2FB0AE", "#F0AE2E", "#FFE9B0"
#: Where the pillow lies in the bed's drawing, in fractions of it.
_PILLOW = (0.19, 0.31, 0.62, 0.33)
_TAB = 9


def bedroom(pages: Pages, edition: Edition) -> Box:
    """Prints the board, and tells where the bed is on it."""
    pen = pages.pen
    tiling = tile(pages, partial(ring, len(edition.board)), _pillow_hides_a_tooth)
    layout = tiling.layout
    title, bed, pile, bank = _furnished(layout)

    def paint(_shown: Box) -> None:
        paint_scenery(pen, layout, [*room(layout), *wall_furniture(layout)])
        _rug(pen, layout)
        pen.text(pen.say("game.tooth-fairy"), title, Style(9, color=pen.wash(CREAM) or INK))
        pen.layers(MAGIC_BED, bed)
        pen.picture("tooth-fairy/fairy", bed.part(0.76, -0.04, 0.36, 0.36))
        _place_for(pen, "kit.cards", "tooth-fairy/card-back", pile)
        _place_for(pen, "kit.bank", "tooth-fairy/coin", bank)
        for kind, space in zip(edition.board, layout.spaces, strict=True):
            pen.picture(f"tooth-fairy/space-{kind}", layout.box(space.inset(0.02)))

    print_tiles(pages, tiling, paint)
    return bed


def _rug(pen: Pen, layout: Ring) -> None:
    """The spaces lie on its border, with an arrow after each."""
    line = [*map(layout.point, layout.line)]
    if pen.order.low_ink:
        pen.line(line, INK, 0.5)
    else:
        pen.polygon(line, _FIELD, INK, layout.size * 1.24)
        pen.polygon(line, None, _HEM, layout.size * 1.18)
        pen.polygon(line, None, _BORDER, layout.size * 1.02)
    count, size = len(layout.spaces), layout.size * 0.09
    places, aims = (along(line, [(space + part) / count for space in range(count)]) for part in (0.5, 0.51))
    for (x, y), (to_x, to_y) in zip(places, aims, strict=True):
        with pen.turned(degrees(atan2(to_y - y, to_x - x)), (x, y)):
            head = [(x + size * 0.8, y), (x - size * 0.6, y - size), (x - size * 0.6, y + size)]
            pen.polygon(head, INK)


def _furnished(layout: Ring) -> tuple[Box, Box, Box, Box]:
    """The title, the bed, and places for the cards and the coins: beside the bed, or else below it."""
    middle = layout.box(layout.middle)
    wide = middle.width > 200
    rest = 12 if wide else 82
    side = min(130, middle.width - 124 * wide, middle.height - rest)
    top = middle.centre[1] - (side + rest) / 2
    title = Box(middle.x + 4, top, middle.width - 8, 11)
    bed = Box(middle.centre[0] - side / 2, top + 12, side, side)
    reach, y = (side / 2 + 34, bed.bottom - 38) if wide else (30, bed.bottom + 35)
    pile, bank = (Box.around((bed.centre[0] + offset, y), 52, 66) for offset in (-reach, reach))
    return title, bed, pile, bank


def _pillow_hides_a_tooth(layout: Ring) -> bool:
    _, bed, _, _ = _furnished(layout)
    return bed.part(*_PILLOW).height >= 25


def _place_for(pen: Pen, key: str, drawing: str, box: Box) -> None:
    pen.rectangle(box, pen.wash(TONES["yellow"][0], 0.3), INK, 0.8, radius=6)
    pen.picture(drawing, box.part(0.06, 0.06, 0.88, 0.68))
    pen.text(pen.say(key), box.part(0.08, 0.77, 0.84, 0.18), Style(4.8))


def pillow_and_wand(pages: Pages, bed: Box) -> None:
    """A flap as big as the pillow on the board, for a tooth to hide under."""
    pen = pages.pen
    pillow = bed.part(*_PILLOW)
    for box in pages.pieces("pillow", 1, pillow.width + 100, pillow.height + _TAB):
        tab = Box(box.x, box.y, pillow.width, _TAB)
        flap = Box(box.x, tab.bottom, pillow.width, pillow.height)
        pen.text(pen.say("kit.glue"), tab.inset(2), Style(3, bold=False, color=GREY))
        with pen.clipped(flap):
            pen.layers(
                MAGIC_BED, Box(bed.x + flap.x - pillow.x, bed.y + flap.y - pillow.y, bed.width, bed.height)
            )
        pen.fold(flap.at(0, 0), flap.at(1, 0))
        pen.cut(Box(box.x, box.y, pillow.width, box.height))
        wand = Box(flap.right, box.y, 100, box.height)
        pen.rectangle(wand, pen.wash(TONES["purple"][0], 0.3) or WHITE)
        with pen.turned(90, wand.centre):
            pen.picture("tooth-fairy/wand", Box.around(wand.centre, wand.height - 3, wand.width - 5))
        pen.cut(wand)
