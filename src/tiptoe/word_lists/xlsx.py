"""Reads an .xlsx workbook, as the text that its cells show."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from math import prod
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from tiptoe.word_lists.cells import NotText
from tiptoe.word_lists.lists import Row
from tiptoe.word_lists.sheets import MOST_CELLS, Sheets, too_big

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_HIDDEN_ROW = re.compile(rb"<(?:\w+:)?row\s[^<>]*hidden=.[1t]")
_RANGE = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?ref=.([$\w:]+)")


def read_xlsx(content: bytes, unpacked: bytes) -> Sheets:
    sheets = _sheets(content, computed=True)
    if _FORMULA.search(unpacked):
        sheets = _with_uncomputed(sheets, _sheets(content, computed=False))
    return _with_hidden(sheets, content, unpacked) if _HIDDEN_ROW.search(unpacked) else sheets


def _with_hidden(sheets: Sheets, content: bytes, unpacked: bytes) -> Sheets:
    """openpyxl tells which rows are hidden only in its full mode, which makes every merged cell."""
    merged = sum(prod(CellRange(ref.decode()).size.values()) for ref in _RANGE.findall(unpacked))
    if merged > MOST_CELLS // 10:
        raise too_big()
    book = openpyxl.load_workbook(io.BytesIO(content), keep_links=False)
    return {
        name: [replace(row, hidden=book[name].row_dimensions[row.number].hidden) for row in rows]
        for name, rows in sheets.items()
    }


def _sheets(content: bytes, *, computed: bool) -> Sheets:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=computed, keep_links=False)
    sheets: Sheets = {}
    seen = 0
    for title, number, cells in _visible_rows(book):
        seen += len(cells) or 1
        if seen > MOST_CELLS:
            raise too_big()
        if cells and any(shown := tuple(map(_shown, cells))):
            bold = all(cell.font.b for cell, text in zip(cells, shown, strict=True) if text)
            sheets.setdefault(title, []).append(Row(number, shown, bold=bold))
    return sheets


def _visible_rows(book: Any) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the list short.
            for number, cells in enumerate(sheet.iter_rows(), 1):
                yield sheet.title, number, cells


def _with_uncomputed(values: Sheets, formulas: Sheets) -> Sheets:
    """A formula that was saved without its result must not pass for an empty cell."""
    merged = {}
    for name, rows in formulas.items():
        results = {row.number: row for row in values.get(name, [])}
        merged[name] = [_merged(results.get(row.number, Row(row.number, ())), row) for row in rows]
    return merged


def _merged(results: Row, formulas: Row) -> Row:
    cells = tuple(results.cell(at) or cell for at, cell in enumerate(formulas.cells))
    return replace(formulas, cells=cells)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        # A formula whose result is empty text is marked as text. One with no result is not.
        return " " if cell.data_type == "str" else ""
    if cell.data_type in ("e", "f", "d"):
        return NotText(value)
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, bool):
        return str(value).upper()
    if re.fullmatch("0+", cell.number_format) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format))
    return f"{value:.15g}" if cell.number_format in ("General", "@") else NotText(value)
