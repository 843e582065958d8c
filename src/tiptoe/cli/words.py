"""``tiptoe words``: shows how a list of practice words is read."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tiptoe.games.errors import BadInput, printable
from tiptoe.word_lists.lists import Ambiguous, Choice

Column = Annotated[
    str | None,
    typer.Option(help='The words\' column, by heading or number. Or several, as in 1,3; "all"; or "lines".'),
]
Headings = Annotated[
    bool, typer.Option("--headings", help="With a column's number: skip the row of headings.")
]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet that has the words.")]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of a text file that is not Unicode, such as cp1250.")
]


def words(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, CSV or a workbook.", readable=False)],
    column: Column = None,
    headings: Headings = False,
    sheet: Sheet = None,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list of objects.")] = False,
) -> None:
    """Read a list of practice words, and print them."""
    found = words_of(file, Choice(column, headings, sheet, encoding))
    print(json.dumps([{"word": word} for word in found]) if as_json else "\n".join(found))


def words_of(file: Path, choice: Choice) -> tuple[str, ...]:
    """Reads the file, and says on standard error what was left out or assumed."""
    from tiptoe.word_lists.reader import load_words

    try:
        found = load_words(file, choice)
    except Ambiguous as question:
        raise BadInput(f"{question}; use --{question.code.removeprefix('which-')}") from None
    if found.assumed_encoding:
        print(
            f"This file is not Unicode, so the encoding {found.assumed_encoding} was assumed. If letters "
            "look wrong, save it as UTF-8, or name its encoding with --encoding.",
            file=sys.stderr,
        )
    _note("Left out, as titles, headings or rows with no word", found.left_out)
    _note("Left out, as hidden", [f"row {number}" for number in found.hidden_rows])
    return found.words


def _note(what: str, rows: Sequence[str]) -> None:
    if rows:
        more = f" and {len(rows) - 5} more" if len(rows) > 5 else ""
        print(f"{what}: {'; '.join(map(printable, rows[:5]))}{more}", file=sys.stderr)
