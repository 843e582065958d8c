"""Workbooks, as a spreadsheet saves them and as it never would."""

import io
import zipfile

import openpyxl
from openpyxl.styles import Font


def workbook(rows=None, formats=None, bold=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, content in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(title)
        for row in content:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
        for cell in bold:
            sheet[cell].font = Font(bold=True)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def rewritten(content, old, new):
    """The same workbook with a change to the XML of its sheet."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if name.endswith("sheet1.xml") else part)
    return saved.getvalue()
