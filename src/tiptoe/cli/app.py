"""Joins the commands. Each imports what is slow inside its function, so that all of them start quickly."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

import tiptoe
from tiptoe.cli.backup import backup
from tiptoe.cli.check import check
from tiptoe.cli.export import export
from tiptoe.cli.play import play
from tiptoe.cli.print import print_kit
from tiptoe.cli.replay import replay
from tiptoe.cli.serve import serve
from tiptoe.cli.simulate import simulate
from tiptoe.cli.words import words
from tiptoe.games.errors import BadInput, printable
from tiptoe.games.registry import GAMES

_BAD_INPUT = 2
_OWN_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"tiptoe {tiptoe.__version__}")
        raise typer.Exit


@app.callback(
    help=f"{' and '.join(rules.title for rules in GAMES.values())}, in any browser or in this terminal. "
    "Unofficial.\n\nWith no command, Tiptoe serves the games and opens your browser."
)
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """The options that come before a command."""


for _command in (serve, play, replay, check, simulate, words, export):
    app.command()(_command)
app.command("print")(print_kit)
app.command()(backup)


def _keep_accents() -> None:
    """A file or a pipe gets UTF-8 whatever the locale, and a name never crashes an ASCII terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        is_settled = sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
        sys.stdout.reconfigure(encoding=None if is_settled else "utf-8", errors="backslashreplace")


def main() -> None:
    gc.freeze()  # Modules last to the end, and searching them for garbage would slow every short command.
    _keep_accents()
    if len(sys.argv) == 1 or (sys.argv[1].startswith("--") and not sys.argv[1].startswith(_OWN_OPTIONS)):
        sys.argv.insert(1, "serve")
    try:
        status = _run()
        print(end="", flush=True)
    except OSError as error:
        # Python flushes once more on its way out, which would fail again, and loudly.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1 if isinstance(error, BrokenPipeError) else _complain(f"tiptoe: {error}", 1)
    sys.exit(status)


def _run() -> int:
    try:
        return app(prog_name="tiptoe", standalone_mode=False) or 0
    except BadInput as error:
        return _complain(str(error), _BAD_INPUT)
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "tiptoe")
        return _complain(f"{' '.join(error.format_message().split())} (see {command} --help)", _BAD_INPUT)


def _complain(message: str, status: int) -> int:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return status
