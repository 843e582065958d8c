"""Reads an .ods workbook, as the text that its cells show."""

import io
from typing import Any

from odfdo import Document

from tiptoe.word_lists.cells import NotText
from tiptoe.word_lists.lists import Row
from tiptoe.word_lists.sheets import MOST_CELLS, Sheets, too_big
from tiptoe.word_lists.text import MOST_ROWS


def read_ods(content: bytes) -> Sheets:
    """One element may stand for a million like rows or cells, so empty ones are counted and never made."""
    document: Any = Document(io.BytesIO(content))
    if document.get_type() != "spreadsheet":
        raise ValueError("not a workbook")
    sheets: Sheets = {}
    seen = 0
    hidden_styles = _styles(document, 'table:display="false"')
    bold_styles = _styles(document, 'fo:font-weight="bold"')
    for table in filter(lambda table: table.style not in hidden_styles, document.body.tables):
        rows, number = sheets.setdefault(table.name, []), 1
        for row in table.get_elements("descendant::table:table-row"):
            cells, times = _cells(row), row.repeated or 1
            seen += len(cells) * times
            if seen > MOST_CELLS or (cells and times > MOST_ROWS):
                raise too_big()
            hidden = row.get_attribute("table:visibility") in ("collapse", "filter")
            filled = row.get_elements("table:table-cell[text:p]")
            bold = all(cell.get_attribute("table:style-name") in bold_styles for cell in filled)
            rows += [Row(number + more, cells, hidden, bold) for more in range(times if cells else 0)]
            number += times
    return sheets


def _styles(document: Any, setting: str) -> set[str]:
    styles = document.content.get_elements(f"//style:style[*/@{setting}]")
    return {style.get_attribute("style:name") for style in styles}


def _cells(row: Any) -> tuple[str, ...]:
    cells: list[str] = []
    width = 0
    for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
        start, width = width, width + int(cell.get_attribute("table:number-columns-repeated") or 1)
        if shown := _shown(cell):
            if width > MOST_CELLS:
                raise too_big()
            cells += [""] * (start - len(cells)) + [shown] * (width - start)
    return tuple(cells)


def _shown(cell: Any) -> str:
    # A run of spaces is stored as its length, which could be any number.
    for spaces in cell.get_elements("descendant::text:s"):
        spaces.set_attribute("text:c", None)
    text = "\n".join(paragraph.inner_text for paragraph in cell.get_elements("text:p"))
    is_error = cell.get_attribute("table:formula") and text.startswith(("#", "Err:"))
    return NotText(text) if is_error or cell.get_attribute("office:value-type") in ("date", "time") else text
