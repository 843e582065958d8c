"""The Tooth Fairy board: a ring of spaces round the Magic Bed, whose pillow lifts."""

from functools import partial

from tiptoe.games.tooth_fairy.edition import Edition
from tiptoe.kit.printing import scenery
from tiptoe.kit.printing.lettering import Style
from tiptoe.kit.printing.pages import Pages
from tiptoe.kit.printing.pen import GREY, WHITE, Pen
from tiptoe.kit.printing.tiles import print_tiles, tile
from tiptoe.pictures.art import CREAM, INK, MAGIC_BED, TONES
from tiptoe.pictures.layout import Box, ring

_PROPS = ("moon", "window", "cloud", "lamp", "bunny", "dollhouse", "books", "toothbrush")
#: Where the pillow lies in the bed's drawing, in fractions of it.
_PILLOW = (0.19, 0.31, 0.62, 0.33)
_BED, _TAB = 130, 9


def bedroom(pages: Pages, edition: Edition) -> Box:
    """Prints the board, and tells where the bed is on it."""
    pen = pages.pen
    tiling = tile(pages, partial(ring, len(edition.board)))
    layout = tiling.layout
    room = layout.middle.inset(2).fitting(1, 1.45)
    room = Box.around(room.centre, min(room.width, _BED), min(room.height, _BED * 1.45))
    bed = Box(room.x, room.y + room.height * 0.1, room.width, room.width)
    spots = scenery.free_spots(tiling.board, layout, [room], 42)

    def paint() -> None:
        scenery.floor(pen, "tooth-fairy/wallpaper", tiling.board)
        scenery.trail(pen, layout, "#D3BDFA")
        for prop, spot in zip(() if pen.order.low_ink else _PROPS, spots, strict=False):
            pen.picture(f"tooth-fairy/prop-{prop}", spot)
        _middle(pen, room, bed)
        for kind, centre in zip(edition.board, layout.centres, strict=True):
            pen.picture(f"tooth-fairy/space-{kind}", Box.around(centre, layout.size * scenery.SPACE_SCALE))
        scenery.arrows(pen, layout)

    print_tiles(pages, tiling, paint)
    return bed


def _middle(pen: Pen, room: Box, bed: Box) -> None:
    title = Style(room.width * 0.095, color=pen.wash(CREAM) or INK)
    pen.text(pen.say("game.tooth-fairy"), room.part(0, 0, 1, 0.09), title)
    pen.layers(MAGIC_BED, bed)
    below = Box(room.x, bed.bottom, room.width, room.bottom - bed.bottom)
    pen.picture("tooth-fairy/fairy", below.part(0, -0.15, 0.38, 1.15))
    bank = below.part(0.4, 0.08, 0.58, 0.86)
    pen.rectangle(bank, pen.wash(TONES["yellow"][0], 0.35), INK, 0.8, radius=6)
    pen.picture("tooth-fairy/coin", bank.part(0.05, 0.15, 0.3, 0.7))
    pen.text(pen.say("kit.bank"), bank.part(0.38, 0.1, 0.56, 0.8), Style(5.5))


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
