"""Reads an .xlsx workbook, as the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.files import MEGABYTE
from tiptoe.games.typed import folded
from tiptoe.word_lists.lists import Ambiguous, Choice, Row, WordList
from tiptoe.word_lists.table import header_of, read_table
from tiptoe.word_lists.text import filled_rows
from tiptoe.word_lists.tidy import NotText, plain

UNPACKED_MEGABYTES = 8
#: Reading time follows the XML elements, and the cells with the gaps between them, more than the bytes.
_MOST_ELEMENTS = 300_000
_MOST_CELLS = 1_200_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")

Sheets = dict[str, list[Row]]


def read_workbook(content: bytes, choice: Choice) -> WordList:
    sheets = _open(content)
    name = _sheet_with_words(sheets, choice)
    found = read_table(filled_rows(iter(sheets[name])), choice)
    return replace(found, left_out=(*found.left_out, *(f"[{other}]" for other in sheets if other != name)))


def _sheet_with_words(sheets: Sheets, choice: Choice) -> str:
    if not sheets:
        raise BadInput("there are no words in the list", code="no-words")
    if choice.sheet:
        names = [name for name in sheets if folded(name) == folded(choice.sheet)]
    else:
        names = [name for name, rows in sheets.items() if header_of(rows, choice)] or list(sheets)
    if len(names) == 1:
        return names[0]
    raise Ambiguous(
        f"it is not clear which sheet has the words: {', '.join(map(quoted, sheets))} (choose a sheet)",
        code="which-sheet",
        options={name: ", ".join(plain(row.filled[0])[:40] for row in sheets[name][:4]) for name in sheets},
    )


def _open(content: bytes) -> Sheets:
    try:
        with warnings.catch_warnings(action="ignore"):
            has_formulas = _inspect(content)
            sheets = _sheets(content, computed=True)
            if has_formulas:
                sheets = _with_uncomputed(sheets, _sheets(content, computed=False))
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part happens to raise.
        raise BadInput(
            "this is not a readable .xlsx workbook (save it again as .xlsx or CSV, or paste the words)",
            code="file-kind",
        ) from None
    return {name: kept for name, rows in sheets.items() if (kept := [row for row in rows if row.filled])}


def _inspect(content: bytes) -> bool:
    """Refuses a workbook that is huge inside, and tells whether it has formulas."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile
        if sum(part.file_size for part in parts) > UNPACKED_MEGABYTES * MEGABYTE:
            raise _too_big()
        # With a length, a part that lies about its size cannot unpack past it.
        unpacked = b"".join(archive.open(part).read(part.file_size) for part in parts)
    if unpacked.count(b"<") - unpacked.count(b"</") > _MOST_ELEMENTS:
        raise _too_big()
    return bool(_FORMULA.search(unpacked))


def _sheets(content: bytes, *, computed: bool) -> Sheets:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=computed, keep_links=False)
    sheets: Sheets = {}
    seen = 0
    for title, number, cells in _visible_rows(book):
        seen += len(cells) or 1
        if seen > _MOST_CELLS:
            raise _too_big()
        if cells and any(shown := tuple(map(_shown, cells))):
            sheets.setdefault(title, []).append(Row(number, shown))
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
    return Row(formulas.number, tuple(results.cell(at) or cell for at, cell in enumerate(formulas.cells)))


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


def _too_big() -> BadInput:
    return BadInput(
        f"the workbook unpacks to more than the limit of {UNPACKED_MEGABYTES} MB or {_MOST_ELEMENTS:,} "
        "entries, or reaches too far (copy the words into a new one)",
        code="big-workbook",
    )
