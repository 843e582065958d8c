"""Reads a text file: one word a line, one line of words, or a table with separators."""

import codecs
import csv
import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice

import chardet

from tiptoe.games.errors import BadInput, quoted
from tiptoe.word_lists.cells import (
    Misquoted,
    Phrase,
    is_marked,
    is_sentence,
    is_tip,
    parts_of,
    plain,
    unmarked,
)
from tiptoe.word_lists.lists import LETTERS, WORDS, Ambiguous, Choice, Row, WordList, too_many_words
from tiptoe.word_lists.markdown import is_markdown, read_markdown
from tiptoe.word_lists.several_tables import read_tables
from tiptoe.word_lists.table import ALL, LINES, TOP_ROWS, header_of, read_table

#: Given more to choose from, chardet garbles short lists.
_LIKELY_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251")
#: Python's codecs that no program saves a file in.
_NOT_ENCODINGS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
_SEPARATORS = "\t|;,"
#: Room for a full list, with its titles and its rows that have no word.
MOST_ROWS = 4 * WORDS
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_EXCEL_HINT = re.compile(r'\A"?sep=([\t;,|])"? *$', re.MULTILINE)
_ANKI_HEADER = re.compile(r"\A(?:#[a-z ]+:.*\n)+")
_TAG = re.compile(r"<[^<>\n]*>|\[sound:[^\[\]\n]*\]")
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*+)"')
#: A spreadsheet quotes a cell that has a line break in it.
_LINE = re.compile(r'^"(?:[^"]|"")*+"$|^.*', re.MULTILINE)
_LABELLED = re.compile(r"([^:,;|\t\"]{1,40}): +(\S[^\t]*)")
_DASH = re.compile(" [-–—=] ")
_SEPARATED = re.compile(rf"\S(?:[{_SEPARATORS}]|{_DASH.pattern})")


def read_text(content: bytes, choice: Choice) -> WordList:
    text, assumed = _decode(content, choice.encoding)
    text = _FENCE.sub("", _LINE_END.sub("\n", text.lstrip("\ufeff")))
    if not text.strip():
        raise BadInput("the file is empty", code="empty-file")
    found, left_out = _read(text, choice)
    notes = (plain(note)[:40] for note in left_out)
    return replace(found, left_out=(*filter(None, notes), *found.left_out), assumed_encoding=assumed)


def _decode(content: bytes, named: str | None) -> tuple[str, str | None]:
    """The text, and the encoding if it had to be assumed."""
    # An editor may keep UTF-8's mark and yet save the rest in its own encoding.
    content = content.removeprefix(codecs.BOM_UTF8)
    encoding = (
        named
        or chardet.detect(
            content, max_bytes=len(content) + 1, include_encodings=_LIKELY_ENCODINGS, compat_names=False
        )["encoding"]
        or "utf-8"
    )
    try:
        if (name := codecs.lookup(encoding).name) in _NOT_ENCODINGS:
            raise LookupError
        text = content.decode(name)
    except UnicodeError:
        raise BadInput(
            f"this is not {quoted(encoding)} text (save the file again as UTF-8, or name its encoding)",
            code="encoding",
        ) from None
    except (LookupError, ValueError):
        raise BadInput(
            f"{quoted(encoding)} is not an encoding (try utf-8, cp1252, cp1250, cp1251 or mac_roman)",
            code="unknown-encoding",
        ) from None
    return text, None if named or text.isascii() or name.startswith("utf") else name


def _read(text: str, choice: Choice) -> tuple[WordList, list[str]]:
    """Takes off what surrounds a list, and says what that was. Every line keeps its number."""
    left_out = []
    if anki := _ANKI_HEADER.match(text):
        left_out = anki[0].splitlines()
        text = "\n" * len(left_out) + text[anki.end() :]
        text = html.unescape(_TAG.sub("", text)) if "#html:true" in left_out else text
    elif is_markdown(text) and not _has_header(text):
        document = read_markdown(text)
        if document.tables and not (choice.column == LINES and document.lines):
            items = [unmarked(line) for line in document.lines.values()]
            found = read_tables([filled_rows(iter(rows)) for rows in _worded(document.tables)], choice, items)
            return found, [*document.left_out, *document.lines.values()]
        left_out = [*document.left_out, *(", ".join(rows[0].cells) for rows in document.tables)]
        text = "\n".join(document.lines.get(at + 1, "") for at in range(max(document.lines, default=0)))
    text, tips = _without_tips(text)
    left_out += tips
    if choice.column in (None, "", ALL) and (labelled := _after_labels(text)):
        rows, labels = labelled
        return read_table(rows, Choice(ALL)), left_out + labels
    return _read_lines(text, choice), left_out


def _worded(tables: list[list[Row]]) -> list[list[Row]]:
    return [rows for rows in tables if any(row.filled for row in rows)] or tables


def _without_tips(text: str) -> tuple[str, list[str]]:
    """Among lone words, a sentence that is too long to be one of them is advice for the grown-up."""
    lines = text.split("\n")
    tips = [line for line in lines if len(line) > LETTERS and is_tip(unmarked(line))]
    words = [
        line for line in lines if line.strip() and len(line) <= LETTERS and not is_sentence(line.strip())
    ]
    if not tips or len(words) < len(tips) or any(map(_SEPARATED.search, words)):
        return text, []
    advice = set(tips)
    return "\n".join("" if line in advice else line for line in lines), tips


def _has_header(text: str) -> bool:
    """A CSV table is not Markdown, whatever its cells hold."""
    return any(_is_headed(_top(text, separator), Choice()) for separator in "\t;," if separator in text)


def _after_labels(text: str) -> tuple[list[Row], list[str]] | None:
    """Reads lines such as "Monday: sun, sock". Unlike a word's clue, most have short parts with commas."""
    if ":" not in text or _has_header(text):
        return None
    lines = _lines(text)
    found = [_LABELLED.fullmatch(unmarked(line.cells[0])) for line in lines]
    listed = [parts_of(match[2], commas=True) for match in found if match]
    lists = sum(len(parts) > 1 and all(len(part.split()) <= 3 for part in parts) for parts in listed)
    if not lists or 2 * lists < len(listed):
        return None
    rows = [
        Row(line.number, tuple(parts_of(match[2] if match else line.cells[0], commas=True)))
        for line, match in zip(lines, found, strict=True)
    ]
    return filled_rows(iter(rows)), [match[1] for match in found if match]


def _read_lines(text: str, choice: Choice) -> WordList:
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    lines = _lines(text)
    if choice.column == LINES:
        return read_table([Row(line.number, (Phrase(line.cells[0]),)) for line in lines], choice)
    if separator := hint[1] if hint else _separator(text, choice):
        rows = filled_rows(_rows(text, separator))
        header = header_of(rows, choice)
        if header and len(header.cells) > 1:
            _check_widths(rows, header, separator)
    elif text.lstrip().startswith('"'):
        rows = lines
    else:
        rows = _split_at_spaces(lines, choice) or _split_at_dashes(lines) or lines
    try:
        return read_table(rows, choice)
    except Ambiguous as question:
        if ALL in question.options and separator != "\t":
            question.options[LINES] = " / ".join(plain(line.cells[0])[:40] for line in lines[:3])
            question.args = (f'{str(question).removesuffix(")")} or "{LINES}")',)
        raise


def _split_at_spaces(lines: list[Row], choice: Choice) -> list[Row] | None:
    """One long line with nothing but spaces is many words or one sentence, and only the user knows."""
    line = lines[0].cells[0]
    words = unmarked(line).split()
    if len(lines) > 1 or len(parts_of(line)) > 1 or len(words) < (2 if choice.column == ALL else 4):
        return None
    if choice.column == ALL:
        return [Row(lines[0].number, tuple(words))]
    if choice.column:
        return None
    raise Ambiguous(
        f'it is not clear whether the line is {len(words)} words (choose "{ALL}") or one phrase ("{LINES}")',
        options={ALL: ", ".join(word[:40] for word in words[:4]), LINES: plain(line)[:40]},
    )


def _split_at_dashes(lines: list[Row]) -> list[Row] | None:
    """As in "moth - an insect"."""
    rows = [Row(line.number, tuple(_DASH.split(unmarked(line.cells[0]), 1))) for line in lines]
    is_table = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows) > 1
    return [row for row in rows if row.filled] if is_table else None


def _lines(text: str) -> list[Row]:
    lines = _LINE.findall(text)
    numbers = accumulate((line.count("\n") + 1 for line in lines), initial=1)
    return filled_rows(Row(number, (_unquoted(line),)) for number, line in zip(numbers, lines, strict=False))


def filled_rows(rows: Iterator[Row]) -> list[Row]:
    filled = list(islice((row for row in rows if plain("".join(row.cells))), MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise too_many_words()
    if not filled:
        raise BadInput("there are no words in the list", code="no-words")
    return filled


def _separator(text: str, choice: Choice) -> str | None:
    """What separates the cells, or None if each line is one word or phrase."""
    tops = {separator: _top(text, separator) for separator in _SEPARATORS if separator in text}
    for separator, top in tops.items():
        if _is_headed(top, Choice(choice.column)):
            return separator
    for separator, top in tops.items():
        if _splits_into_cells(top, separator) or (separator == "\t" and re.search(r"\S *\t[\t ]*\S", text)):
            return separator
    return next(iter(tops), None) if choice.column else None


def _top(text: str, separator: str) -> list[Row]:
    return list(islice((row for row in _rows(text, separator) if plain("".join(row.cells))), TOP_ROWS))


def _is_headed(top: list[Row], choice: Choice) -> bool:
    header = header_of(top, choice) if top else None
    return bool(header and len(header.cells) > 1)


def _splits_into_cells(rows: list[Row], separator: str) -> bool:
    """A comma or semicolon in only some lines, or just one in bulleted lines, belongs to a phrase."""
    split = [row for row in rows if len(row.cells) > 1]
    if separator == "\t":
        return any(len(row.filled) > 1 for row in split)
    if separator != "|" and len(rows) > 1 and all(is_marked(row.cells[0]) for row in split):
        return 2 * sum(len(row.filled) > 2 for row in split) > len(rows)
    long_line = len(rows) == 2 and any(len(row.filled) > 2 for row in split)
    return 2 * len(split) > len(rows) or long_line


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = re.sub(f'" ++(?=[{separator}\n]|$)', '"', text).split("\n")
    at = 0
    while at < len(lines):
        rest = (f"{lines[number]}\n" for number in range(at, len(lines)))
        reader, first = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True), at
        try:
            for cells in reader:
                if len(cells) > MOST_ROWS:
                    raise too_many_words()
                yield Row(at + 1, tuple(cells))
                at = first + reader.line_num
        except csv.Error:
            # A stray quotation mark spoils only its own cell, which may not be among the words.
            pieces = re.findall(
                f' *("[^"]*"(?=[{separator}])|[^{separator}]*)[{separator}]', lines[at] + separator
            )
            yield Row(at + 1, tuple(map(_cell, pieces)))
            at += 1


def _cell(piece: str) -> str:
    if found := _QUOTED_LINE.fullmatch(piece):
        return found[1]
    return Misquoted(piece) if piece.startswith('"') else piece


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
    return Phrase(found[1].replace('""', '"')) if found else line
