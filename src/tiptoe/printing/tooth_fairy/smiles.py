"""Each player's mat, with a smiling face, a backpack and places for coins, and the teeth and coins for it."""

from tiptoe.pictures.art import INK, SEAT_COLORS, TONES
from tiptoe.pictures.layout import Box
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen

_COIN = 22.0
#: Each mat's face has its own base, shade and hair. It is drawn in the first.
_SKINS = (
    ("#F0B98A", "#D99A6A", "#7A4A35"),
    ("#9A6440", "#7D4C2F", "#322C3A"),
    ("#FFD9BD", "#F2B896", "#F0AE2E"),
    ("#C98B5A", "#A96F43", "#54343A"),
)
#: The places in a row of teeth.
_ROW = 4


def smiles(pages: Pages, teeth: int) -> None:
    pen = pages.pen
    mats = pages.pieces("smiles", len(SEAT_COLORS), 190, 116)
    for box, color, skin in zip(mats, SEAT_COLORS, _SKINS, strict=True):
        mat = box.inset(3)
        pen.rectangle(mat, pen.wash(TONES[color][0], 0.3), TONES[color][0], 1.6, radius=8)
        _smile(pen, teeth, Box(mat.x + 3, mat.y + 2.5, 115, 105), skin)
        side = Box.between(mat.x + 119, mat.y + 3, mat.right - 2, mat.bottom - 3)
        pen.text(pen.say("kit.name"), Box(side.x - 6, side.y + 1, 20, 6), Style(4.2, align=1))
        pen.line([(side.x + 16, side.y + 6.5), (side.right - 2, side.y + 6.5)], INK, 0.3)
        top = _purse(pen, teeth, side)
        pen.text(pen.say("kit.backpack"), Box(side.x, side.y + 9, side.width, 6), Style(4.2))
        pen.picture("tooth-fairy/backpack", Box.between(side.x, side.y + 14, side.right, top - 1), color)
        pen.cut(box)


def teeth_and_coins(pages: Pages, teeth: int) -> None:
    """A coin for every tooth, so the bank can never run out."""
    pen, count = pages.pen, teeth * len(SEAT_COLORS)
    for box in pages.pieces("teeth", count, *_tooth_size(teeth)):
        pen.picture("tooth-fairy/tooth", box.inset(0.8))
        pen.cut(box)
    for box in pages.pieces("coins", count, _COIN, _COIN):
        pen.picture("tooth-fairy/coin", box.inset(0.8))
        pen.cut(box)


def _smile(pen: Pen, teeth: int, box: Box, skin: tuple[str, ...]) -> None:
    """The gaps are outlined, so that a tooth shows where it came from. The rest of the top row stays."""
    tint = None if pen.order.low_ink else tuple(zip(_SKINS[0], skin, strict=True))
    pen.picture("tooth-fairy/smile", box, tint)
    width, height = _tooth_size(teeth)

    def place(across: float, down: int) -> Box:
        return Box(box.centre[0] + across * width, box.y + 59.5 + down * height, width, height).inset(0.6)

    gaps = [place(at - _ROW / 2, 0) for at in (1, 2, 0, 3)]
    gaps += [place(at - (teeth - _ROW) / 2, 1) for at in range(teeth - _ROW)]
    for gap in gaps[:teeth]:
        pen.rectangle(gap, None, pen.wash(WHITE) or GREY, 0.5, radius=3)
    for kept in gaps[teeth:]:
        pen.picture("tooth-fairy/smile-tooth", kept.part(0, -0.06, 1, 1))


def _purse(pen: Pen, coins: int, side: Box) -> float:
    """Places for the coins at the foot of a column. It tells where their top is."""
    columns, step = 2 if coins in (2, 4) else 3, _COIN - 1
    rows = [min(columns, coins - first) for first in range(0, coins, columns)]
    top = side.bottom - len(rows) * step
    for down, count in enumerate(rows):
        for across in range(count):
            centre = side.centre[0] + (across - (count - 1) / 2) * step, top + (down + 0.5) * step
            pen.picture("tooth-fairy/coin-slot", Box.around(centre, step - 0.5))
    return top


def _tooth_size(teeth: int) -> tuple[float, float]:
    return (17, 20) if teeth <= _ROW else (15, 15.5)
