"""``tiptoe check``: is this edition fit to play?"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tiptoe.games.editions import load_edition
from tiptoe.games.errors import printable, quoted
from tiptoe.games.registry import GAMES


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An edition, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the edition in its clean form.")] = False,
) -> None:
    """Check a board of your own."""
    from tiptoe.lab.studies import warnings_about

    edition = load_edition(file)
    if as_json:
        print(json.dumps(edition.as_data()))
    else:
        title = GAMES[edition.game].title
        print(f"{printable(str(file))}: {quoted(edition.name)} is a valid edition of {title}.")
    for warning in warnings_about(edition):
        print(f"{printable(str(file))}: warning: {warning.message}", file=sys.stderr)
