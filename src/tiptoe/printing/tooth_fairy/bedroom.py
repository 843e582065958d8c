"""The Tooth Fairy board: a ring of spaces round the Magic Bed, whose pillow lifts."""

from functools import partial

from tiptoe.games.tooth_fairy.edition import Edition
from tiptoe.pictures.art import CREAM, INK, TONES
from tiptoe.pictures.layout import Box, ring
from tiptoe.pictures.tooth_fairy import MAGIC_BED
from tiptoe.printing import scenery
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen
from tiptoe.printing.tiles import print_tiles, tile

_PROPS = ("moon", "window", "cloud", "lamp", "bunny", "dollhouse", "books", "toothbrush")
#: Where the pillow lies in the bed's drawing, in fractions of it.
_PILLOW = (0.19, 0.31, 0.62, 0.33)
_TAB = 9


def bedroom(pages: Pages, edition: Edition) -> Box:
    """Prints the board, and tells where the bed is on it."""
    pen = pages.pen
    tiling = tile(pages, partial(ring, len(edition.board), largest=34.5), _pillow_hides_a_tooth)
    layout = tiling.layout
    title, bed, pile, bank = _furnished(layout.middle)
    fairy = bed.part(0.72, -0.02, 0.32, 0.32)
    spots = scenery.free_spots(tiling.board, layout, [title, bed, fairy, pile, bank])

    def paint(shown: Box) -> None:
        scenery.floor(pen, "tooth-fairy/wallpaper", tiling.board)
        scenery.trail(pen, layout, "#D3BDFA")
        for prop, spot in zip(() if pen.order.low_ink else _PROPS, spots, strict=False):
            pen.picture(f"tooth-fairy/prop-{prop}", spot)
        pen.text(pen.say("game.tooth-fairy"), title, Style(13, color=pen.wash(CREAM) or INK))
        pen.layers(MAGIC_BED, bed)
        pen.picture("tooth-fairy/fairy", fairy)
        _place_for(pen, "kit.cards", "tooth-fairy/card-back", pile)
        _place_for(pen, "kit.bank", "tooth-fairy/coin", bank)
        for kind, centre in zip(edition.board, layout.centres, strict=True):
            pen.picture(f"tooth-fairy/space-{kind}", Box.around(centre, layout.size * scenery.SPACE_SCALE))
        scenery.arrows(pen, layout, shown)

    print_tiles(pages, tiling, paint)
    return bed


def _furnished(middle: Box) -> tuple[Box, Box, Box, Box]:
    """The title, the bed, and places for the cards and the coins: beside the bed, or else below it."""
    wide = middle.width > 240
    side = min(130, middle.width, middle.height - (18 if wide else 86))
    room = Box.around(middle.centre, middle.width, side + (18 if wide else 86))
    title = Box(room.x + 4, room.y, room.width - 8, 15)
    bed = Box(room.centre[0] - side / 2, room.y + 18, side, side)
    reach, y = (side / 2 + 32, bed.centre[1] + 8) if wide else (30, bed.bottom + 35)
    pile, bank = (Box.around((bed.centre[0] + offset, y), 52, 66) for offset in (-reach, reach))
    return title, bed, pile, bank


def _pillow_hides_a_tooth(middle: Box) -> bool:
    _, bed, _, _ = _furnished(middle)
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
