"""Sets text in Nunito, wrapped and shrunk to fit its box."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import TTFFont

from tiptoe.games.errors import BadInput, quoted
from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box

_FONTS = Path(__file__).parents[1] / "fonts"
_CAPITAL_HEIGHT = 0.705
LEADING = 1.25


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
            pdf.add_font("nunito", "B" * bold, _FONTS / f"nunito-{weight}.ttf")
            font = pdf.fonts["nunito" + "B" * bold]
            assert isinstance(font, TTFFont)
            self._widths[bold] = {chr(code): font.cw[code] / 1000 for code in font.cmap if code >= ord(" ")}

    def drawable(self, text: str) -> str:
        """The text as the font spells it. One that would come out as blank boxes is refused."""
        text = unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0")
        text = "".join(" " if letter.isspace() and letter != "\u00a0" else letter for letter in text)
        for letter in text:
            if letter not in self._widths[True]:
                raise BadInput(
                    f"{quoted(text)} cannot be printed, because the kit's font has no {quoted(letter)} "
                    f"(U+{ord(letter):04X}); it has Latin and Cyrillic letters, so change that text",
                    path=(text, letter),
                    code="cannot-draw",
                )
        return text

    def height(self, text: str, width: float, style: Style) -> float:
        """How much room the text needs at its full size."""
        lines = _wrapped(self.drawable(text).split(" "), width / style.size, self._measure(style))
        return len(lines) * style.size * LEADING

    def write(self, text: str, box: Box, style: Style) -> None:
        """Centres the lines between the top and the bottom of the box."""
        measure = self._measure(style)
        words = self.drawable(text).split(" ")
        size = min(style.size, box.width / max(*map(measure, words), 0.01))
        if size < style.size / 5:  # Breaking an endless word is better than making it a speck.
            words = [word[at : at + 20] for word in words for at in range(0, len(word), 20)]
            size = min(style.size, box.width / max(map(measure, words)))
        while (len(lines := _wrapped(words, box.width / size, measure)) * LEADING - 0.3) * size > box.height:
            size *= 0.93
        self._pdf.set_font("nunito", "B" * style.bold, size * self._pdf.k)
        self._pdf.set_text_color(style.color)
        baseline = box.centre[1] + size * (_CAPITAL_HEIGHT - (len(lines) - 1) * LEADING) / 2
        for number, line in enumerate(lines):
            left = box.x + (box.width - measure(line) * size) * style.align
            self._pdf.text(left, baseline + number * size * LEADING, line)

    def _measure(self, style: Style) -> Callable[[str], float]:
        widths = self._widths[style.bold]
        return lambda text: sum(map(widths.__getitem__, text))


def _wrapped(words: list[str], ems: float, measure: Callable[[str], float]) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if measure(longer := f"{lines[-1]} {word}") <= ems:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
