"""Stores each drawing in the PDF once, however often it is used, as a form XObject.

fpdf2 converts an SVG afresh at every use, which takes many seconds and megabytes over a deck of
cards. It has no public way to make a form, so all use of its insides is kept to this file.
"""

from collections.abc import Callable
from functools import cache
from xml.etree import ElementTree

from fpdf import FPDF
from fpdf.enums import PDFResourceType
from fpdf.svg import SVGObject
from fpdf.syntax import Name, PDFContentStream, Raw

from tiptoe.pictures.art import INK, Tint, drawing, size_of
from tiptoe.pictures.layout import Box
from tiptoe.pictures.photos import Photo

_INHERITED = ("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray")


def paled(color: str, strength: float) -> str:
    """A colour mixed with white."""
    return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(color[1:])).hex()


class Stamps:
    def __init__(self, pdf: FPDF, low_ink: bool) -> None:
        self._pdf = pdf
        self._low_ink = low_ink
        self._forms: dict[tuple[str, Tint] | Photo, int] = {}

    def press(self, name: str, tint: Tint, box: Box) -> None:
        if (name, tint) not in self._forms:
            self._forms[name, tint] = self._store(name, tint)
        scale = box.width * self._pdf.k / size_of(name)[0]
        self._place(self._forms[name, tint], box, scale, scale)

    def paste(self, photo: Photo, box: Box) -> None:
        """fpdf2's own way needs Pillow, which a browser's Python lacks."""
        if photo not in self._forms:
            image = PDFContentStream(contents=photo.jpeg)
            vars(image).update(
                type=Name("XObject"),
                subtype=Name("Image"),
                filter=Name("DCTDecode"),
                width=photo.width,
                height=photo.height,
                color_space=Name("DeviceGray" if photo.is_grey else "DeviceRGB"),
                bits_per_component=8,
            )
            self._forms[photo] = self._add(image)
        box = box.fitting(photo.width, photo.height)
        self._place(self._forms[photo], box, box.width * self._pdf.k, box.height * self._pdf.k)

    def _place(self, form: int, box: Box, across: float, up: float) -> None:
        pdf = self._pdf
        left, bottom = box.x * pdf.k, (pdf.h - box.bottom) * pdf.k
        pdf._out(f"q {across:.4f} 0 0 {up:.4f} {left:.2f} {bottom:.2f} cm /I{form} Do Q")
        pdf._resource_catalog.add(PDFResourceType.X_OBJECT, form, pdf.page)

    def _store(self, name: str, tint: Tint) -> int:
        # The children keep the colour of their skin, and a word's picture must stay easy to name.
        content, styles = _converted(
            name, tint, self._low_ink and not name.startswith(("children/", "words/"))
        )
        width, height = size_of(name)
        form = PDFContentStream(contents=content, compress=True)
        vars(form).update(
            type=Name("XObject"),
            subtype=Name("Form"),
            b_box=Raw(f"[-2 -2 {width + 2} {height + 2}]"),
            resources=Raw(f"<</ExtGState <<{styles}>>>>"),
        )
        return self._add(form)

    def _add(self, form: PDFContentStream) -> int:
        catalog = self._pdf._resource_catalog
        number = catalog.next_xobject_index
        catalog.next_xobject_index += 1
        catalog.form_xobjects.append((number, form))
        return number


@cache
def _converted(name: str, tint: Tint, low_ink: bool) -> tuple[bytes, str]:
    """A drawing's PDF operators, and the line and opacity styles that they name."""
    root = ElementTree.fromstring(drawing(name, tint))
    # Colours that were chosen one by one, such as a skin's, are worth their ink.
    chosen = {wanted for _, wanted in tint} if isinstance(tint, tuple) else set()
    _spell_out(
        root, {}, lambda key, value: _thrifty(key, value) if low_ink and value not in chosen else value
    )
    width, height = size_of(name)
    scratch = FPDF(unit="pt", format=(width, height))
    scratch.add_page()
    svg = SVGObject(ElementTree.tostring(root))
    scratch.draw_path(svg.transform_to_rect_viewport(1, width, height)[2], copy=False)
    styles = " ".join(f"/{key} {style}" for style, key in scratch._resource_catalog.graphics_styles.items())
    content = scratch.pages[1].contents
    assert isinstance(content, bytearray)
    return bytes(content), styles


def _spell_out(
    parent: ElementTree.Element, inherited: dict[str, str], inked: Callable[[str, str], str]
) -> None:
    """Gives every shape its whole style, because fpdf2 forgets an inherited width when a stroke is set."""
    for child in list(parent):
        style = inherited | {key: child.attrib.pop(key) for key in _INHERITED if key in child.attrib}
        if child.tag.endswith("}title"):
            parent.remove(child)
        elif len(child):
            _spell_out(child, style, inked)
        else:
            child.attrib.update({key: inked(key, value) for key, value in style.items()})


def _thrifty(attribute: str, value: str) -> str:
    """Outlines keep their strength, night skies all but go, and browns stay dark enough to be skin."""
    if not value.startswith("#") or value == INK:
        return value
    red, green, blue = bytes.fromhex(value[1:])
    if blue > red and green < 110:
        return value if attribute == "stroke" else paled(value, 0.1)
    return paled(value, 0.6 if red > green > blue and red < 210 else 0.38)
