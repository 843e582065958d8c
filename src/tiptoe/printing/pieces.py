"""The pieces that any game needs: a spinner, figures, folded cards and dots to count."""

from collections.abc import Callable, Iterator, Sequence
from math import pi, sin

from tiptoe.pictures.art import CREAM, INK, SEAT_COLORS, TONES
from tiptoe.pictures.board import starburst
from tiptoe.pictures.layout import Box, around
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen
from tiptoe.printing.stamps import paled

#: Two children to choose from in each seat's colour.
LOOKS = (("mia", "leo"), ("kai", "zuri"), ("nina", "finn"), ("ruby", "sam"))
_FIGURE, _FIGURE_FOOT = (23.0, 32.0), 12.0


def spinner(pages: Pages, colors: Sequence[str], mark: Callable[[int, Box], None]) -> None:
    """Equal sectors in these colours. ``mark`` draws what a sector shows."""
    pen = pages.pen
    for box in pages.pieces("spinner", 1, 114, 114):
        pen.rectangle(box, pen.wash(TONES["purple"][0], 0.3))
        pen.cut(box)
        for corner in ((0.07, 0.07), (0.93, 0.07), (0.07, 0.93), (0.93, 0.93)):
            star(pen, Box.around(box.at(*corner), 9))
        pen.disc(box.inset(2.5), pen.wash(CREAM), INK, 1)
        radius, count = box.width / 2 - 6, len(colors)
        size = min(25, 1.75 * radius * sin(pi / max(count, 2)) / (1 + sin(pi / max(count, 2))))
        for sector, color in enumerate(colors):
            rim = [around(box.centre, radius, (sector + step / 60) / count) for step in range(61)]
            fill = paled(TONES[color][0], 0.3 if pen.order.low_ink else 1)
            pen.polygon([box.centre, *rim] if count > 1 else rim, fill, INK, 0.6)
            place = around(box.centre, radius - size * 0.68, (sector + 0.5) / count)
            mark(sector, Box.around(place, size))
        pen.disc(Box.around(box.centre, 9), WHITE, INK)
        pen.disc(Box.around(box.centre, 1.6), INK)


def figures(pages: Pages) -> None:
    """Each strip folds into a tent, with the child on both sides and two feet that overlap below."""
    pen = pages.pen
    width, height = _FIGURE
    children = [(color, look) for color, looks in zip(SEAT_COLORS, LOOKS, strict=True) for look in looks]
    strips = pages.pieces("figures", len(children), width, 2 * (height + _FIGURE_FOOT))
    for strip, (color, look) in zip(strips, children, strict=True):
        side = Box(strip.x, strip.centre[1], width, height)
        foot = Box(strip.x, side.bottom, width, _FIGURE_FOOT)
        for angle in (0, 180):
            with pen.turned(angle, strip.centre):
                pen.rectangle(side, pen.wash(TONES[color][0], 0.3))
                pen.rectangle(Box(side.x, side.bottom - 4, width, 4), TONES[color][0])
                pen.picture(f"children/{look}", side.inset(1), color)
                pen.fold(foot.at(0, 0), foot.at(1, 0))
        pen.text(pen.say("kit.glue"), foot.inset(2), Style(3, bold=False, color=GREY))
        pen.fold(side.at(0, 0), side.at(1, 0))
        pen.cut(strip)


def folded_cards(pen: Pen, boxes: Iterator[Box]) -> Iterator[tuple[Box, Box]]:
    """A face and a back side by side. Folded, a card hides its face with no need to print on both sides."""
    for box in boxes:
        yield box.part(0, 0, 0.5, 1), box.part(0.5, 0, 0.5, 1)
        pen.fold(box.at(0.5, 0), box.at(0.5, 1))
        pen.cut(box)


def pips(pen: Pen, count: int, row: Box) -> None:
    """Dots to count, in rows of five at most."""
    rows = [count] if count <= 5 else [(count + 1) // 2, count // 2]
    step = min(row.width / max(rows[0], 3), row.height / len(rows))
    x, y = row.centre
    for down, dots in enumerate(rows):
        for across in range(dots):
            centre = x + (across - (dots - 1) / 2) * step, y + (down - (len(rows) - 1) / 2) * step
            pen.disc(Box.around(centre, step * 0.75), INK)


def star(pen: Pen, box: Box) -> None:
    pen.polygon(starburst(box, 5, 0.52), pen.wash(TONES["yellow"][0]) or WHITE, INK, 0.4)
