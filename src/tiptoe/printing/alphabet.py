"""Which letters the kit's font has. web/pages/print/alphabet.js has the same."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import TTFFont

FONTS = Path(__file__).parent / "fonts"
_ODD_SPACE = re.compile(r"[^\S \u00a0]")


@cache
def letters() -> frozenset[str]:
    pdf = FPDF()
    pdf.add_font("nunito", "", FONTS / "nunito-800.ttf")
    font = pdf.fonts["nunito"]
    assert isinstance(font, TTFFont)
    return frozenset(chr(code) for code in font.cmap if code >= ord(" "))


def spelt(text: str) -> str:
    """The text as the font spells it."""
    return _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0"))


def lacking(text: str) -> str:
    """The first letter that would come out as a blank box, if any would."""
    return next((letter for letter in spelt(text) if letter not in letters()), "")
