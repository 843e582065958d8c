"""``tiptoe words``: shows how a list of practice words is read."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tiptoe.games.errors import BadInput, printable

Column = Annotated[
    str | None,
    typer.Option(help='The column of words: its heading or number, "all" for every cell, or "lines".'),
]
Headings = Annotated[
    bool, typer.Option("--headings", help="With a column's number: skip the row of headings.")
]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet that has the words.")]


def words(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, CSV or .xlsx file.", readable=False)],
    column: Column = None,
    headings: Headings = False,
    sheet: Sheet = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list of objects.")] = False,
) -> None:
    """Read a list of practice words, and print them."""
    found = words_of(file, column, headings, sheet)
    print(json.dumps([{"word": word} for word in found]) if as_json else "\n".join(found))


def words_of(file: Path, column: str | None, headings: bool, sheet: str | None) -> tuple[str, ...]:
    """Reads the file, and says on standard error what was left out."""
    from tiptoe.word_lists.lists import Ambiguous, Choice
    from tiptoe.word_lists.reader import load_words

    try:
        found = load_words(file, Choice(column, headings, sheet))
    except Ambiguous as question:
        raise BadInput(f"{question}; use --{question.code.removeprefix('which-')}") from None
    if found.left_out:
        more = f" and {len(found.left_out) - 5} more" if len(found.left_out) > 5 else ""
        rows = "; ".join(map(printable, found.left_out[:5]))
        print(f"Left out, as titles, headings or rows with no word: {rows}{more}", file=sys.stderr)
    return found.words
