"""Draws shapes, pictures and text on the current page, in millimetres."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from fpdf import FPDF
from fpdf.drawing_primitives import Transform, color_from_hex_string

from tiptoe.pictures.art import INK, Tint, size_of
from tiptoe.pictures.layout import Box, Point
from tiptoe.pictures.photos import is_photo, read_photo
from tiptoe.printing.lettering import Lettering, Style
from tiptoe.printing.order import Order
from tiptoe.printing.stamps import Stamps, paled

WHITE = "#FFFFFF"
GREY = "#6B6485"

_color = cache(color_from_hex_string)


class Pen:
    def __init__(self, pdf: FPDF, order: Order) -> None:
        self.order = order
        self.say = order.say
        self.lettering = Lettering(pdf)
        self._pdf = pdf
        self._stamps = Stamps(pdf, order.low_ink)

    def wash(self, color: str, strength: float = 1) -> str | None:
        """The colour of a background, which low ink does without."""
        return None if self.order.low_ink else paled(color, strength)

    def text(self, text: str, box: Box, style: Style) -> None:
        self.lettering.write(text, box, style)

    def picture(self, name: str, box: Box, tint: Tint = None) -> None:
        """A drawing by its name, or a photo by its data address."""
        if is_photo(name):
            self._stamps.paste(read_photo(name), box)
        else:
            self._stamps.press(name, tint, box.fitting(*size_of(name)))

    def layers(self, names: Sequence[str], box: Box, tint: Tint = None) -> None:
        for name in names:
            self.picture(name, box, tint)

    def rectangle(
        self, box: Box, fill: str | None, line: str | None = None, width: float = 0.6, radius: float = 0
    ) -> None:
        if style := self._style(fill, line, width):
            self._pdf.rect(box.x, box.y, box.width, box.height, style, bool(radius), radius)

    def veil(self, box: Box, color: str, opacity: float) -> None:
        with self._pdf.local_context(fill_opacity=opacity):
            self.rectangle(box, color)

    def disc(self, box: Box, fill: str | None, line: str | None = None, width: float = 0.6) -> None:
        if style := self._style(fill, line, width):
            self._pdf.ellipse(box.x, box.y, box.width, box.height, style)

    def polygon(
        self, points: Sequence[Point], fill: str | None, line: str | None = None, width: float = 0.6
    ) -> None:
        with self._pdf.local_context(stroke_join_style="round"):
            if style := self._style(fill, line, width):
                self._pdf.polygon(list(points), style=style)

    def line(
        self, points: Sequence[Point], color: str, width: float, dash: float = 0, gap: float = 0
    ) -> None:
        with self._pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            self._pdf.set_dash_pattern(dash, gap)
            self._style(None, color, width)
            self._pdf.polyline(list(points))

    def cut(self, box: Box) -> None:
        """A solid line is for scissors. Pieces share their edges, so that one cut serves two."""
        self.rectangle(box, None, INK, 0.25)

    def fold(self, start: Point, end: Point) -> None:
        self.line((start, end), GREY, 0.3, dash=1.5, gap=1.5)

    def link(self, box: Box, url: str) -> None:
        self._pdf.link(box.x, box.y, box.width, box.height, url)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        with self._pdf.rect_clip(box.x, box.y, box.width, box.height), self._pdf.local_context():
            yield

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        with self._pdf.transform(Transform.translation(across, down)):
            yield

    @contextmanager
    def mirrored(self, about: Point) -> Iterator[None]:
        with self._pdf.mirror(about, "NORTH"):
            yield

    @contextmanager
    def turned(self, clockwise: float, about: Point) -> Iterator[None]:
        with self._pdf.rotation(-clockwise, *about):
            yield

    def _style(self, fill: str | None, line: str | None, width: float) -> str:
        if fill:
            self._pdf.set_fill_color(_color(fill))
        if line:
            self._pdf.set_draw_color(_color(line))
            self._pdf.set_line_width(width)
        return "D" * bool(line) + "F" * bool(fill)
