"""Each player's mat, with a smile, a backpack and places for coins, and the teeth and coins for it."""

from tiptoe.pictures.art import INK, SEAT_COLORS, TONES
from tiptoe.pictures.layout import Box
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen
from tiptoe.printing.pieces import LOOKS

_COIN = 22.0


def smiles(pages: Pages, teeth: int) -> None:
    pen = pages.pen
    mats = pages.pieces("smiles", len(SEAT_COLORS), 190, 116)
    for box, color, looks in zip(mats, SEAT_COLORS, LOOKS, strict=True):
        mat = box.inset(3)
        pen.rectangle(mat, pen.wash(TONES[color][0], 0.3), TONES[color][0], 1.6, radius=8)
        for number, look in enumerate(looks):
            pen.picture(f"children/{look}-face", Box(mat.x + 5 + number * 15, mat.y + 3, 15, 15), color)
        pen.text(pen.say("kit.name"), Box(mat.x + 39, mat.y + 9, 22, 6), Style(4.2, align=1))
        pen.line([(mat.x + 63, mat.y + 14.5), (mat.x + 124, mat.y + 14.5)], INK, 0.3)
        _smile(pen, teeth, Box(mat.x + 5, mat.y + 18.5, 120, 66))
        pen.picture("tooth-fairy/backpack", Box(mat.right - 57, mat.y + 20, 54, 54), color)
        pen.text(pen.say("kit.backpack"), Box(mat.right - 55, mat.y + 12, 50, 7), Style(4.8))
        for coin in range(teeth):
            centre = mat.centre[0] + (coin - (teeth - 1) / 2) * min(28, 176 / teeth), mat.bottom - 13.5
            pen.picture("tooth-fairy/coin-slot", Box.around(centre, _COIN - 1))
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


def _smile(pen: Pen, teeth: int, box: Box) -> None:
    """The gaps are outlined, so that a tooth shows where it came from."""
    pen.picture("tooth-fairy/smile", box)
    width, height = _tooth_size(teeth)
    rows = [teeth] if teeth <= 4 else [(teeth + 1) // 2, teeth // 2]
    for down, gaps in enumerate(rows):
        for across in range(gaps):
            left = box.centre[0] + (across - gaps / 2) * (width + 1) + 0.5
            gap = Box(left, box.y + 13 + down * (height + 1), width, height)
            pen.rectangle(gap.inset(0.5), None, pen.wash(WHITE) or GREY, 0.5, radius=3)


def _tooth_size(teeth: int) -> tuple[float, float]:
    return (20, 23) if teeth <= 4 else (15.5, 17)
