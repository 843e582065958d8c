"""Finds the words among a document's tables, each of which has headings of its own."""

from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.typed import folded
from tiptoe.word_lists.cells import plain
from tiptoe.word_lists.lists import WORDS, Ambiguous, Choice, Row, WordList, too_many_words
from tiptoe.word_lists.table import LINES, TOP_ROWS, header_of, read_table


def read_tables(tables: list[list[Row]], choice: Choice, items: list[str]) -> WordList:
    """Those with a column of words are read in order. ``items`` are the lines that lie outside them."""
    named = Choice(choice.column)
    wanted = [rows for rows in tables if header_of(rows[:2], named) is rows[0]]
    if not wanted:
        if not choice.column and (items or len(set(map(_headings, tables))) > 1):
            raise _which_heading(tables, items)
        if len(set(map(_headings, tables))) == 1:
            return read_table([*tables[0], *(row for rows in tables[1:] for row in rows[1:])], choice)
        wanted = tables
    filled = [rows for rows in wanted if len(rows) > 1] or wanted
    # An answer is for the tables that raised the question, if any did.
    unclear = [rows for rows in filled if _is_unclear(rows)] or filled
    read, asked = set(map(id, filled)), set(map(id, unclear))
    words: list[str] = []
    left_out: list[str] = []
    for rows in tables:
        if id(rows) in read:
            is_chosen = id(rows) in asked or not (choice.column or "").replace(",", "").isdecimal()
            found = read_table(rows, choice if is_chosen else Choice())
            words += found.words
            left_out += found.left_out
        else:
            left_out.append(", ".join(plain(cell)[:40] for cell in rows[0].filled[:4]))
        if len(words) > WORDS:
            raise too_many_words()
    return WordList(tuple(words), tuple(left_out))


def _headings(rows: list[Row]) -> tuple[str, ...]:
    return tuple(folded(cell[:200]) for cell in rows[0].cells)


def _is_unclear(rows: list[Row]) -> bool:
    try:
        read_table(rows[:TOP_ROWS], Choice())
    except Ambiguous:
        return True
    except BadInput:  # A fault that may be in a column which was not chosen.
        pass
    return False


def _which_heading(tables: list[list[Row]], items: list[str]) -> Ambiguous:
    options: dict[str, str] = {}
    for header, *body in tables[:TOP_ROWS]:
        for column, heading in enumerate(header.cells[:TOP_ROWS]):
            if (name := plain(heading)[:200]) and not name.isdecimal():
                options.setdefault(name, ", ".join(plain(row.cell(column))[:40] for row in body[:4]))
    if items:
        options[LINES] = ", ".join(item[:40] for item in items[:4])
    return Ambiguous(
        'no column is headed "word", and it is not clear where the words are '
        f"(choose one of: {', '.join(map(quoted, options))})",
        options=options,
    )
