"""Finds the words among rows and columns."""

from collections.abc import Iterable
from itertools import islice

from tiptoe.games.errors import BadInput, quoted
from tiptoe.word_lists.lists import WORDS, Ambiguous, Choice, Row, WordList
from tiptoe.word_lists.tidy import is_marked, plain, unmarked, word_in

ALL, LINES = "all", "lines"
#: How far down a heading is looked for, and how many columns a question offers.
TOP_ROWS = 30
_OFFERED = 30
_HEADINGS = {
    *("word", "words", "word(s)", "target word", "target words", "practice word", "practice words"),
    *("palabra", "palabras", "mot", "mots", "wort", "wörter"),
}
_OTHER_HEADINGS = {"id", "#", "no.", "notes", "category", "position", "definition", "translation"}


def read_table(rows: list[Row], choice: Choice) -> WordList:
    """``rows`` has no empty row in it."""
    if choice.column in (ALL, LINES):
        top = rows.index(_first_wide(rows)) + 1 if choice.headings else 0
        return _every_cell(rows[top:], above=rows[:top])
    if header := header_of(rows, choice):
        return _under(header, rows, choice)
    if choice.column:
        column = _numbered(choice.column, rows)
        return _column(column, rows, above=[])
    titles = _titles(rows) if len(rows) > 1 else 0
    above, rows = rows[:titles], rows[titles:]
    if len(rows) == 1:
        return _every_cell(rows, above)
    columns = [column for column in _columns(rows) if not _is_numbering(column, rows)] or _columns(rows)
    if len(columns) > 1:
        raise which_column(rows, columns)
    return _column(columns[0], rows, above)


def header_of(rows: list[Row], choice: Choice) -> Row | None:
    """The row that names the column of words. In "bird, word, third" there is none."""
    top = rows[:TOP_ROWS]
    if choice.column and (named := [row for row in top if _named(row, choice.column)]):
        return max(named, key=lambda row: len(row.filled))
    if choice.headings:
        return _first_wide(rows)
    if len(rows) == 1 and len(rows[0].filled) > 1:
        return rows[0] if _named(rows[0]) and _OTHER_HEADINGS & set(map(_key, rows[0].cells)) else None
    headers = [
        row for at, row in enumerate(top) if _named(row) and _are_titles(rows[:at], row, rows[at + 1 :])
    ]
    # A title may itself be "Words".
    return max(headers, key=lambda row: len(row.filled), default=None)


def collect(cells: Iterable[tuple[str, Row]], left_out: Iterable[Row] = ()) -> WordList:
    words = tuple(islice(filter(None, (word_in(cell, row) for cell, row in cells)), WORDS + 1))
    if len(words) > WORDS:
        raise BadInput(f"the list is over the limit of {WORDS:,} words (split it)", code="many-words")
    if not words:
        raise BadInput("there are no words in the list", code="no-words")
    return WordList(words, tuple(_sample(row.filled) for row in left_out))


def which_column(rows: list[Row], columns: list[int], header: Row | None = None) -> Ambiguous:
    header = header or _first_wide(rows)
    body = rows[rows.index(header) :]
    shown = columns[:_OFFERED]
    names = ", ".join(f"{column + 1} {quoted(plain(header.cell(column)))}" for column in shown)
    options = {str(column + 1): _sample(row.cell(column) for row in body) for column in shown}
    return Ambiguous(
        f"it is not clear which column has the words: {names} "
        f'(put the heading "word" over just one, or choose a column by its heading or number, or "{ALL}")',
        options={**options, ALL: _sample(cell for row in rows for cell in row.filled)},
    )


def _under(header: Row, rows: list[Row], choice: Choice) -> WordList:
    columns = _named(header, choice.column)
    if choice.column and not columns:
        columns = [_numbered(choice.column, rows)]
    if len(columns) != 1:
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
    return _column(columns[0], body, above=rows[:below])


def _column(column: int, rows: list[Row], above: list[Row]) -> WordList:
    wordless = [row for row in rows if not row.cell(column).strip()]
    return collect(((row.cell(column), row) for row in rows), above + wordless)


def _every_cell(rows: list[Row], above: list[Row]) -> WordList:
    return collect(((cell, row) for row in rows for cell in row.filled), above)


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


def _titles(rows: list[Row]) -> int:
    """How many lines at the top of a list with no heading are surely a title."""
    marked = [is_marked(_first(row)) for row in rows]
    over_bullets = len(rows) > 2 and not marked[0] and all(marked[1:])
    return int(len(rows[0].filled) == 1 and (over_bullets or _is_label(rows[0])))


def _is_label(row: Row) -> bool:
    return _first(row).endswith(":") or _first(row).startswith(("# ", "## "))


def _is_numbering(column: int, rows: list[Row]) -> bool:
    """Whether a column has only bullets, or counts its rows from 1."""
    cells = (plain(row.cell(column)) for row in rows)
    return all(cell == str(count) or not unmarked(cell) for count, cell in enumerate(cells, 1))


def _named(row: Row, name: str | None = None) -> list[int]:
    """The columns that this row would name. A number is a column's place, and never its name."""
    if name and name.strip().isdecimal():
        return []
    names = {_key(name)} if name else _HEADINGS
    return [column for column, cell in enumerate(row.cells) if _key(cell) in names]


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
