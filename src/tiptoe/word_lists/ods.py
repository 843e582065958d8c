"""Reads an .ods workbook, as the text that its cells show. Its libraries need lxml, which a browser lacks."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from tiptoe.word_lists.cells import NotText
from tiptoe.word_lists.lists import Row
from tiptoe.word_lists.sheets import MOST_CELLS, Sheets, too_big
from tiptoe.word_lists.text import MOST_ROWS

_OFFICE, _STYLE, _TABLE, _TEXT, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text", "xsl-fo-compatible")
)
#: A run of spaces is stored as its length, which could be any number, and one is as good.
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(content: bytes) -> Sheets:
    """One element may stand for a million like rows or cells, so empty ones are counted and never made."""
    document = fromstring(zipfile.ZipFile(io.BytesIO(content)).read("content.xml"))
    book = document.find(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    if book is None:
        raise ValueError("not a workbook")
    sheets: Sheets = {}
    seen = 0
    hidden_styles = _styles(document, f"{_TABLE}display", "false")
    bold_styles = _styles(document, f"{_FO}font-weight", "bold")
    for table in book.iterfind(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") in hidden_styles:
            continue
        rows, number = sheets.setdefault(table.get(f"{_TABLE}name", ""), []), 1
        for row in table.iter(f"{_TABLE}table-row"):
            cells, times = _cells(row), int(row.get(f"{_TABLE}number-rows-repeated", 1))
            seen += len(cells) * times
            if seen > MOST_CELLS or (cells and times > MOST_ROWS):
                raise too_big()
            hidden = row.get(f"{_TABLE}visibility") in ("collapse", "filter")
            filled = row.iterfind(f"{_TABLE}table-cell[{_TEXT}p]")
            bold = all(cell.get(f"{_TABLE}style-name") in bold_styles for cell in filled)
            rows += [Row(number + more, cells, hidden, bold) for more in range(times if cells else 0)]
            number += times
    return sheets


def _styles(document: Element, setting: str, value: str) -> set[str]:
    return {
        style.get(f"{_STYLE}name", "")
        for style in document.iter(f"{_STYLE}style")
        if any(properties.get(setting) == value for properties in style)
    }


def _cells(row: Element) -> tuple[str, ...]:
    cells: list[str] = []
    width = 0
    for cell in row:
        start, width = width, width + int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if shown := _shown(cell):
            if width > MOST_CELLS:
                raise too_big()
            cells += [""] * (start - len(cells)) + [shown] * (width - start)
    return tuple(cells)


def _shown(cell: Element) -> str:
    text = "\n".join("".join(_pieces(paragraph)) for paragraph in cell.iterfind(f"{_TEXT}p"))
    is_error = cell.get(f"{_TABLE}formula") and text.startswith(("#", "Err:"))
    return NotText(text) if is_error or cell.get(f"{_OFFICE}value-type") in ("date", "time") else text


def _pieces(element: Element) -> Iterator[str]:
    yield _SPACING.get(element.tag) or element.text or ""
    for child in element:
        yield from _pieces(child)
        yield child.tail or ""
