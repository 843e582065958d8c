"""Reads an .xlsx or .ods workbook: finds the sheet with the words, and leaves out what is hidden."""

import io
import warnings
import zipfile
from dataclasses import replace

from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.files import MEGABYTE
from tiptoe.games.typed import folded
from tiptoe.word_lists.cells import plain
from tiptoe.word_lists.lists import Ambiguous, Choice, WordList
from tiptoe.word_lists.sheets import MOST_ELEMENTS, UNPACKED_MEGABYTES, Sheets, too_big
from tiptoe.word_lists.table import header_of, read_table
from tiptoe.word_lists.text import filled_rows, read_text


def read_workbook(content: bytes, choice: Choice) -> WordList:
    whole = _open(content)
    sheets = {name: seen for name, rows in whole.items() if (seen := [row for row in rows if not row.hidden])}
    name = _sheet_with_words(sheets, choice)
    rows = filled_rows(iter(sheets[name]))
    if len(rows) == len(rows[0].filled) == 1 and type(pasted := rows[0].filled[0]) is str:
        found = read_text(pasted.encode(errors="replace"), replace(choice, encoding="utf-8"))
    else:
        found = read_table(rows, choice, is_sheet=True)
    return replace(
        found,
        left_out=(*found.left_out, *(f"[{other}]" for other in sheets if other != name)),
        hidden_rows=tuple(row.number for row in whole[name] if row.hidden),
    )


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
    """Each kind's library is slow to import, so only the one that is needed is."""
    try:
        with warnings.catch_warnings(action="ignore"):
            unpacked = _unpacked(content)
            if "content.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist():
                from tiptoe.word_lists.ods import read_ods

                sheets = read_ods(content)
            else:
                from tiptoe.word_lists.xlsx import read_xlsx

                sheets = read_xlsx(content, unpacked)
    except BadInput:
        raise
    except Exception:  # The libraries let through whatever a damaged part happens to raise.
        raise BadInput(
            "this is not a readable .xlsx or .ods workbook (save it again as one, or paste the words)",
            code="file-kind",
        ) from None
    return {name: kept for name, rows in sheets.items() if (kept := [row for row in rows if row.filled])}


def _unpacked(content: bytes) -> bytes:
    """All of its parts, end to end. A workbook that is huge inside is refused."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile
        if sum(part.file_size for part in parts) > UNPACKED_MEGABYTES * MEGABYTE:
            raise too_big()
        # With a length, a part that lies about its size cannot unpack past it.
        unpacked = b"".join(archive.open(part).read(part.file_size) for part in parts)
    if unpacked.count(b"<") - unpacked.count(b"</") > MOST_ELEMENTS:
        raise too_big()
    return unpacked
