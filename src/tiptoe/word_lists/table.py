"""Finds the words among rows and columns."""

import re
from collections.abc import Iterable
from itertools import islice

from tiptoe.games.errors import BadInput, quoted
from tiptoe.word_lists.cells import Phrase, halves_of, is_marked, parts_of, plain, unmarked, word_in
from tiptoe.word_lists.lists import WORDS, Ambiguous, Choice, Row, WordList, too_many_words

ALL, LINES = "all", "lines"
#: How far down a heading is looked for, and how many columns a question offers.
TOP_ROWS = 30
_OFFERED = 30
_PLURAL_HEADINGS = {"words", "word(s)", "target words", "practice words", "palabras", "mots", "wörter"}
_HEADINGS = {"word", "target word", "practice word", "palabra", "mot", "wort", *_PLURAL_HEADINGS}
_OTHER_HEADINGS = {
    *("id", "#", "no.", "note", "notes", "category", "position", "definition", "translation", "meaning"),
    *("sound", "level", "picture", "clue", "example", "type", "group", "language", "name"),
}
#: These may head the words, or be one of them.
_DOUBTFUL_HEADINGS = {"term", "terms", "vocabulary", "vocab", "item", "items", "target", "targets", "text"}
#: As in "Word 1" and "Word B", over the two halves of minimal pairs.
_COUNTER = re.compile(r"[ _]?\d$|[ _][ab]$")


def read_table(rows: list[Row], choice: Choice, *, is_sheet: bool = False) -> WordList:
    """``rows`` has no empty row in it. A sheet, unlike a typed list, usually has some heading."""
    if choice.column in (ALL, LINES):
        top = rows.index(_first_wide(rows)) + 1 if choice.headings else 0
        return _every_cell(rows[top:], above=rows[:top])
    if not choice.column and _is_labelled_across(rows[-1]):
        label, *cells = rows[-1].filled
        above = [*rows[:-1], Row(rows[-1].number, (label,))]
        return _every_cell([Row(rows[-1].number, tuple(cells))], above)
    if header := header_of(rows, choice):
        return _under(header, rows, choice)
    if choice.column:
        return _in_columns(_chosen(choice.column, rows), rows, above=[])
    above = _titles(rows) if len(rows) > 1 else []
    titles = set(above)
    rows = [row for row in rows if row not in titles]
    if not rows:
        return collect([])
    if len(rows) == 1:
        if is_sheet and len(rows[0].filled) > 1 and all(map(_is_heading, rows[0].filled)):
            raise _headless(which_column(rows, _columns(rows)))
        return _every_cell(rows, above)
    columns = [column for column in _columns(rows) if not _is_numbering(column, rows)] or _columns(rows)
    if len(columns) > 1:
        raise _headless(which_column(rows, columns))
    if is_sheet and _stands_out(rows, columns[0]):
        raise _headless(_heading_or_word(rows, columns[0]))
    return _in_columns(columns, rows, above)


def header_of(rows: list[Row], choice: Choice) -> Row | None:
    """The row that names the column of words. In "bird, word, third" there is none."""
    top = rows[:TOP_ROWS]
    names = [choice.column, *choice.column.split(",")[:_OFFERED]] if choice.column else []
    if named := [row for row in top if any(_named(row, name) for name in names if name.strip())]:
        return max(named, key=lambda row: len(row.filled))
    if choice.headings:
        return _first_wide(rows)
    if len(rows) == 1 and len(rows[0].filled) > 1:
        return rows[0] if _named(rows[0]) and _OTHER_HEADINGS & set(map(_key, rows[0].cells)) else None
    headers = [
        row for at, row in enumerate(top) if _named(row) and _are_titles(rows[:at], row, rows[at + 1 :])
    ]
    headers = [row for row in headers if not _is_in_a_grid(row, top)]
    # A title may itself be "Words".
    return max(headers, key=lambda row: len(row.filled), default=None)


def collect(cells: Iterable[tuple[str, Row]], left_out: Iterable[Row] = (), commas: bool = False) -> WordList:
    parts = ((cell, word_in(part, row)) for cell, row in cells for part in parts_of(cell, commas=commas))
    found = (
        half for cell, word in parts for half in ([word] if isinstance(cell, Phrase) else halves_of(word))
    )
    words = tuple(islice(filter(None, found), WORDS + 1))
    if len(words) > WORDS:
        raise too_many_words()
    if not words:
        raise BadInput("there are no words in the list", code="no-words")
    return WordList(words, tuple(_sample(row.filled) for row in left_out))


def which_column(rows: list[Row], columns: list[int], header: Row | None = None) -> Ambiguous:
    header = header or _first_wide(rows)
    body = rows[rows.index(header) :]
    shown = columns[:_OFFERED]
    names = ", ".join(f"{column + 1} {quoted(plain(header.cell(column)))}" for column in shown)
    options = {str(column + 1): _sample(row.cell(column) for row in body) for column in shown}
    if 1 < len(pair := _named(header)) <= _OFFERED:
        sample = _sample(row.cell(column) for row in body[1:] for column in pair)
        options[",".join(str(column + 1) for column in pair)] = sample
    return Ambiguous(
        f"it is not clear which column has the words: {names} "
        f'(put the heading "word" over just one, or choose columns by heading or number, or "{ALL}")',
        options={**options, ALL: _sample(cell for row in rows for cell in row.filled)},
    )


def _headless(question: Ambiguous) -> Ambiguous:
    question.args = (f'no column is headed "word", and {question}',)
    return question


def _stands_out(rows: list[Row], column: int) -> bool:
    """Whether a column's top cell is unlike all below it, as a heading would be."""
    top, *below = (plain(row.cell(column)) for row in rows)
    if not top or top.isdecimal() or top in (ALL, LINES):
        return False  # A column could not be chosen by such a heading.
    return (
        _is_heading(top)
        or (rows[0].bold and not any(row.bold for row in rows[1:]))
        or (top[0].isupper() and not any(cell[:1].isupper() for cell in below))
        or (top.isupper() and not any(cell.isupper() for cell in below))
    )


def _heading_or_word(rows: list[Row], column: int) -> Ambiguous:
    top, *below = (row.cell(column) for row in rows)
    top = plain(top)[:200]
    return Ambiguous(
        f"it is not clear whether {quoted(top)} in row {rows[0].number} is a heading "
        f"(choose the column {quoted(top)}) or one of the words (choose the column {column + 1})",
        options={top: _sample(below), str(column + 1): _sample([top, *below])},
    )


def _under(header: Row, rows: list[Row], choice: Choice) -> WordList:
    columns = _chosen(choice.column, rows, header) if choice.column else _named(header)
    if len(columns) != 1 and not choice.column:
        raise which_column(rows, columns or _columns(rows), header)
    below = rows.index(header) + 1
    body = rows[below:]
    if len(header.filled) == 1 and not choice.column:
        if len(body) == 1:
            return _every_cell(body, above=rows[:below])
        # A lone "Words" may be the title of a whole grid.
        used = [column for column in _columns(body) if not _is_numbering(column, body)]
        if len(used) > 1:
            raise which_column(body, used)
        columns = used or columns
    # Beside other columns, "Words" heads cells that may each hold several.
    several = len(header.filled) > 1 and _key(header.cell(columns[0])) in _PLURAL_HEADINGS
    return _in_columns(columns, body, rows[:below], header, commas=several)


def _in_columns(
    columns: list[int], rows: list[Row], above: list[Row], header: Row | None = None, commas: bool = False
) -> WordList:
    def has_words(row: Row) -> bool:
        is_header = header and len(header.filled) > 1 and row.cells == header.cells
        return not is_header and not _is_label(row, alone=True) and any(row.cell(c).strip() for c in columns)

    cells = ((row.cell(column), row) for row in filter(has_words, rows) for column in columns)
    return collect(cells, above + [row for row in rows if not has_words(row)], commas)


def _every_cell(rows: list[Row], above: list[Row]) -> WordList:
    cells = ((cell, row) for row in rows if not _is_label(row, alone=True) for cell in row.filled)
    return collect(cells, above + [row for row in rows if _is_label(row, alone=True)])


def _is_labelled_across(row: Row) -> bool:
    """A last row such as "words, sun, sea" heads nothing, so its words lie beside their heading."""
    keys = [_key(cell) for cell in row.filled]
    return len(keys) > 1 and keys[0] in _PLURAL_HEADINGS and not _OTHER_HEADINGS & set(keys)


def _is_in_a_grid(row: Row, rows: list[Row]) -> bool:
    """Whether a row's "word" is only one more word, among rows that are all alike."""
    cells = [plain(cell) for other in rows for cell in other.filled]
    if len(row.filled) < 3 or _OTHER_HEADINGS & set(map(_key, row.filled)) or len(_named(row)) > 1:
        return False
    if row is not rows[0]:
        return len(rows[0].filled) >= len(row.filled) and _first(row).istitle() == cells[0].istitle()
    alike = all(len(cell) > 2 and cell.isalpha() and cell.istitle() == cells[0].istitle() for cell in cells)
    return alike and _key(cells[0]) not in _HEADINGS


def _are_titles(above: list[Row], header: Row, below: list[Row]) -> bool:
    """Whether these rows are a title or an export's details, rather than the start of the list."""
    if not above:
        return True
    set_apart = header.number - above[-1].number > 1
    if len(header.filled) > 1:
        return set_apart or all(len(row.filled) < len(header.filled) or _is_label(row) for row in above)
    if not below or len(above) > 5:
        return False
    double_spaced = below[0].number - header.number > 1
    stands_out = _first(header)[:1].isupper() and not _first(below[0])[:1].isupper()
    worded = all(_is_label(row) or (" " in _first(row) and _first(row)[0].isupper()) for row in above)
    return stands_out or worded or (set_apart and not double_spaced)


def _titles(rows: list[Row]) -> list[Row]:
    """The lines of a list with no heading that are surely titles."""
    marked = [is_marked(_first(row)) for row in rows]
    over_bullets = len(rows) > 2 and len(rows[0].filled) == 1 and not marked[0] and all(marked[1:])
    return [row for row in rows if _is_label(row, alone=True) or (over_bullets and row is rows[0])]


def _is_heading(cell: str) -> bool:
    return _key(cell) in _OTHER_HEADINGS | _DOUBTFUL_HEADINGS


def _is_label(row: Row, *, alone: bool = False) -> bool:
    first = _first(row)
    return (first.endswith(":") or first.startswith("# ")) and not (alone and len(row.filled) > 1)


def _is_numbering(column: int, rows: list[Row]) -> bool:
    """Whether a column has only bullets, or counts its rows from 1."""
    cells = (plain(row.cell(column)) for row in rows)
    return all(cell == str(count) or not unmarked(cell) for count, cell in enumerate(cells, 1))


def _named(row: Row, name: str | None = None) -> list[int]:
    """The columns that this row would name. A number is a column's place, and never its name."""
    if name and name.strip().isdecimal():
        return []
    keys = [_key(cell) for cell in row.cells]
    if name:
        return [column for column, key in enumerate(keys) if key == _key(name)]
    named = [column for column, key in enumerate(keys) if key in _HEADINGS]
    counted = [column for column, key in enumerate(keys) if _COUNTER.sub("", key) in _HEADINGS]
    return named or (counted if len(counted) > 1 else [])


def _chosen(names: str, rows: list[Row], header: Row | None = None) -> list[int]:
    """The columns with these headings or numbers. A heading may itself have a comma."""
    columns = []
    for name in [names] if header and _named(header, names) else names.split(",")[:_OFFERED]:
        named = _named(header, name) if header and name.strip() else []
        if len(named) > 1:
            raise which_column(rows, named, header)
        columns += named or [_numbered(name, rows)]
    return columns


def _numbered(name: str, rows: list[Row]) -> int:
    columns = _columns(rows)
    if name.strip() in {str(column + 1) for column in columns}:
        return int(name) - 1
    question = which_column(rows, columns)
    question.args = (f"there is no column {quoted(name)}, so {question}",)
    raise question


def _columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell.strip()})


def _first_wide(rows: list[Row]) -> Row:
    return max(rows[:TOP_ROWS], key=lambda row: len(row.filled))


def _first(row: Row) -> str:
    return plain(row.filled[0])


def _key(text: str | None) -> str:
    return plain((text or "")[:200]).casefold().rstrip(": ").replace("o\u0308", "ö")


def _sample(cells: Iterable[str]) -> str:
    return ", ".join(islice(filter(None, (plain(cell)[:40] for cell in cells)), 4))
