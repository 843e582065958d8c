"""Joins the commands. Each imports what is slow inside its function, so that all of them start quickly."""

import sys
from importlib import import_module
from pathlib import Path

import typer

from tiptoe.games.errors import BadInput

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def tiptoe() -> None:
    """Two pre-school board games, in any browser or in this terminal."""


for _name in ("serve", "backup", "simulate", "words", "print"):
    if Path(__file__).with_name(f"{_name}.py").exists():
        _module = import_module(f"tiptoe.cli.{_name}")
        app.command(_name)(getattr(_module, {"print": "print_kit"}.get(_name, _name)))


def main() -> None:
    try:
        app(sys.argv[1:] or ["serve"], prog_name="tiptoe")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
