"""Reads a text file: one word a line, one line of words, or a table with separators."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tiptoe.games import files
from tiptoe.games.errors import BadInput
from tiptoe.word_lists.lists import WORDS, Ambiguous, Choice, Row, WordList
from tiptoe.word_lists.table import ALL, LINES, TOP_ROWS, header_of, read_table
from tiptoe.word_lists.tidy import is_marked, plain

_SEPARATORS = "\t;,"
#: Room for a full list, with its titles and its rows that have no word.
MOST_ROWS = 4 * WORDS
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_EXCEL_HINT = re.compile(r'\A"?sep=([\t;,|])"? *$', re.MULTILINE)
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*+)"')
# What Windows-1252 never looks like: UTF-8 in part, a whole word in another alphabet, a Mac's accents.
_OTHER_ENCODING = re.compile(
    rb"[\xc3\xc5][\x80-\xbf]|\xe2\x80|[\xc0-\xff]{4}|[a-z][\x83\x86-\x8a\x8c\x8e\x98\x9f]|[a-z]\x96[aeiou]"
)


def read_text(content: bytes, choice: Choice) -> WordList:
    text = _FENCE.sub("", _LINE_END.sub("\n", _decode(content)))
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    lines = filled_rows(Row(number, (_unquoted(line),)) for number, line in enumerate(text.split("\n"), 1))
    if choice.column == LINES:
        return read_table(lines, choice)
    separator = hint[1] if hint else _separator(text, choice)
    if not separator:
        return read_table(lines, choice)
    rows = filled_rows(_rows(text, separator, strict=True))
    header = header_of(rows, choice)
    if header and len(header.cells) > 1:
        _check_widths(rows, header, separator)
    try:
        return read_table(rows, choice)
    except Ambiguous as question:
        if ALL in question.options and separator != "\t":
            question.options[LINES] = " / ".join(plain(line.cells[0])[:40] for line in lines[:3])
            question.args = (f'{str(question).removesuffix(")")} or "{LINES}")',)
        raise


def filled_rows(rows: Iterator[Row]) -> list[Row]:
    filled = list(islice((row for row in rows if plain("".join(row.cells))), MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise BadInput(f"the list is over the limit of {WORDS:,} words (split it)", code="many-words")
    if not filled:
        raise BadInput("there are no words in the list", code="no-words")
    return filled


def _decode(content: bytes) -> str:
    try:
        return files.decode(content)
    except BadInput as error:
        is_unicode = content.startswith(codecs.BOM_UTF8) or files.unicode_encoding(content) != "utf-8"
        if error.code == "encoding" and not is_unicode and not _OTHER_ENCODING.search(content):
            with suppress(UnicodeDecodeError):
                return content.decode("cp1252")
        raise


def _separator(text: str, choice: Choice) -> str | None:
    """What separates the cells, or None if each line is one word or phrase."""
    tops = {
        separator: list(islice((row for row in _rows(text, separator) if row.filled), TOP_ROWS))
        for separator in _SEPARATORS
        if separator in text
    }
    for separator, top in tops.items():
        header = header_of(top, Choice(choice.column)) if top else None
        if header and len(header.cells) > 1:
            return separator
    for separator, top in tops.items():
        if _splits_into_cells(top, separator) or (separator == "\t" and re.search(r"\S *\t[\t ]*\S", text)):
            return separator
    return next(iter(tops), None) if choice.column else None


def _splits_into_cells(rows: list[Row], separator: str) -> bool:
    """A comma or semicolon in only some lines, or in bulleted ones, belongs to a phrase."""
    split = [row for row in rows if len(row.cells) > 1]
    if separator == "\t":
        return any(len(row.filled) > 1 for row in split)
    if len(rows) > 1 and all(is_marked(row.cells[0]) for row in split):
        return False
    long_line = len(rows) == 2 and any(len(row.filled) > 2 for row in split)
    return 2 * len(split) > len(rows) or long_line


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[Row]:
    text = re.sub(f'" ++(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield Row(line, tuple(cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if strict and "field limit" in str(error):
            raise Row(line, ()).fault("a cell is far too long to be a word", "long-word") from None
        if strict:
            raise Row(line, ()).fault("a quotation mark is out of place (remove it)", "stray-quote") from None


def _check_widths(rows: list[Row], header: Row, separator: str) -> None:
    """A bare comma inside a cell would cut its phrase short, or shift another cell into its place."""
    for row in rows[rows.index(header) :]:
        if separator != "\t" and any(cell.strip() for cell in row.cells[len(header.cells) :]):
            raise row.fault(
                f'there are more cells than headings (put any text with "{separator}" in quotation marks)',
                "extra-cells",
            )


def _unquoted(line: str) -> str:
    line = line.strip(" \t,;")
    found = _QUOTED_LINE.fullmatch(line)
    return found[1].replace('""', '"') if found else line
