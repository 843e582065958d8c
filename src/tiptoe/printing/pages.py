"""Starts pages, and finds room on them for pieces under their headings."""

from collections.abc import Iterator
from datetime import UTC, datetime

from fpdf import FPDF, ViewerPreferences

import tiptoe
from tiptoe.pictures.layout import Box
from tiptoe.printing.alphabet import lacking
from tiptoe.printing.lettering import Style
from tiptoe.printing.order import PAPERS, Order
from tiptoe.printing.pen import GREY, Pen

#: Home printers cannot reach the edge of the paper.
MARGIN = 10.0
#: So that the same order gives the same file, which a device then need not fetch again.
_NO_DATE = datetime.fromtimestamp(0, UTC)
_HEADING = Style(6, align=0)
_NOTE = Style(3.4, bold=False, align=0)
_FOOT = Style(2.6, bold=False, color=GREY)


class Pages:
    def __init__(self, title: str, order: Order) -> None:
        self._title = title
        self._pdf = FPDF(format=PAPERS[order.paper])
        self._pdf.set_auto_page_break(False)
        # Shrunk to fit, the sheets of the board would still join, but the pieces would be too small.
        self._pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        self._pdf.set_title(title)
        self._pdf.set_lang(order.language)
        self._pdf.set_creator(f"Tiptoe {tiptoe.__version__}")
        self._pdf.set_creation_date(_NO_DATE)
        self._free = Box(0, 0, 0, 0)
        self._section = ""
        self.pen = Pen(self._pdf, order)

    def area(self, *, landscape: bool = False) -> Box:
        """The part of a page that may be drawn on."""
        width, height = PAPERS[self.pen.order.paper][:: -1 if landscape else 1]
        return Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - 3)

    def whole_page(self, name: str, *, landscape: bool = False) -> Box:
        self._pdf.add_page("L" if landscape else "P")
        if name != self._section:
            self._pdf.start_section(name)
        self._section = name
        area = self.area(landscape=landscape)
        self._free = Box(0, 0, 0, 0)
        foot = "  ·  ".join(part for part in (self._title, name, str(self._pdf.page)) if not lacking(part))
        self.pen.text(foot, Box(area.x, area.bottom + 2, area.width, 3.5), _FOOT)
        return area

    def pieces(self, key: str, count: int, width: float, height: float, **values: object) -> Iterator[Box]:
        """Room for each of some like pieces, edge to edge, below the heading and the note for ``key``."""
        name, note = self.pen.say(f"kit.{key}"), self.pen.say(f"kit.{key}.note", **values)
        area = self.area()
        across = min(count, int(area.width / width + 1e-6))
        note_height = self.pen.lettering.height(note, area.width, _NOTE)
        for first in range(0, count, across):
            heading_height = 0 if first else 10 + note_height
            if self._free.height < heading_height + height:
                self._free = self.whole_page(name)
            if not first:
                self.pen.text(name, self._take(7.5), _HEADING)
                self.pen.text(note, self._take(note_height), _NOTE)
                self._take(2.5)
            row = self._take(height)
            left = row.centre[0] - across * width / 2
            yield from (
                Box(left + at * width, row.y, width, height) for at in range(min(across, count - first))
            )
        self._take(5)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _take(self, height: float) -> Box:
        free = self._free
        self._free = Box(free.x, free.y + height, free.width, free.height - height)
        return Box(free.x, free.y, free.width, height)
