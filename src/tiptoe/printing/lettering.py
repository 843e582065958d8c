"""Sets text in Nunito, wrapped and shrunk to fit its box. Text that the font lacks is left out."""

from dataclasses import dataclass
from math import sqrt

from fpdf import FPDF
from fpdf.fonts import TTFFont

from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box
from tiptoe.printing.alphabet import FONTS, lacking, spelt

_CAPITAL_HEIGHT = 0.705
LEADING = 1.25

#: Some text, and its width in ems.
Run = tuple[str, float]


@dataclass(frozen=True)
class Style:
    #: The height of an em, which text gives up only if it would not fit.
    size: float
    bold: bool = True
    color: str = INK
    #: 0 sets lines to the left, 0.5 in the centre and 1 to the right.
    align: float = 0.5


class Lettering:
    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        self._widths: dict[bool, dict[str, float]] = {}
        for bold, weight in ((False, 600), (True, 800)):
            pdf.add_font("nunito", "B" * bold, FONTS / f"nunito-{weight}.ttf")
            font = pdf.fonts["nunito" + "B" * bold]
            assert isinstance(font, TTFFont)
            self._widths[bold] = {chr(code): font.cw[code] / 1000 for code in font.cmap if code >= ord(" ")}

    def height(self, text: str, width: float, style: Style) -> float:
        """How much room the text needs at its full size."""
        if lacking(text):
            return 0
        words = self._measured(spelt(text).split(" "), style)
        return len(self._wrapped(words, width / style.size, style)) * style.size * LEADING

    def write(self, text: str, box: Box, style: Style) -> None:
        """Centres the lines between the top and the bottom of the box."""
        if lacking(text):
            return
        size, lines = self._fitted(spelt(text).split(" "), box, style)
        self._pdf.set_font("nunito", "B" * style.bold, size * self._pdf.k)
        self._pdf.set_text_color(style.color)
        baseline = box.centre[1] + size * (_CAPITAL_HEIGHT - (len(lines) - 1) * LEADING) / 2
        for number, (line, ems) in enumerate(lines):
            left = box.x + (box.width - ems * size) * style.align
            self._pdf.text(left, baseline + number * size * LEADING, line)

    def _fitted(self, texts: list[str], box: Box, style: Style) -> tuple[float, list[Run]]:
        words = self._measured(texts, style)
        if max(ems for _, ems in words) * style.size > 5 * box.width:
            # Breaking an endless word is better than making it a speck.
            pieces = [text[at : at + 20] for text in texts for at in range(0, len(text), 20)]
            words = self._measured(pieces, style)
        widths = [ems or 0.01 for _, ems in words]
        size = min(style.size, box.width / max(widths), sqrt(box.width * box.height / sum(widths)))
        while True:
            lines = self._wrapped(words, box.width / size, style)
            if (len(lines) * LEADING - 0.3) * size <= box.height:
                return size, lines
            size *= 0.93

    def _measured(self, texts: list[str], style: Style) -> list[Run]:
        width_of = self._widths[style.bold].__getitem__
        return [(text, sum(map(width_of, text))) for text in texts]

    def _wrapped(self, words: list[Run], most_ems: float, style: Style) -> list[Run]:
        space = self._widths[style.bold][" "]
        lines = words[:1]
        for word, ems in words[1:]:
            line, so_far = lines[-1]
            if so_far + space + ems <= most_ems:
                lines[-1] = f"{line} {word}", so_far + space + ems
            else:
                lines.append((word, ems))
        return lines
