"""``tiptoe print``: writes the print-and-play kit."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tiptoe.cli.arguments import EditionName, GameName
from tiptoe.cli.words import Column, Encoding, Headings, Sheet, words_of
from tiptoe.games import files
from tiptoe.games.editions import find_edition
from tiptoe.games.errors import BadInput, printable, quoted
from tiptoe.games.typed import Typed
from tiptoe.installed import needed_for
from tiptoe.printing.order import LANGUAGES, PAPERS, Order, read_language
from tiptoe.word_lists.lists import Choice

#: A look has each as a number.
_SKINS = {"light": "0", "medium": "1", "dark": "2"}


def print_kit(
    game: GameName,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write the kit.", readable=False),
    ],
    edition: EditionName = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    language: Annotated[
        str, typer.Option(metavar="|".join(LANGUAGES), help="The language of the kit.")
    ] = "en",
    low_ink: Annotated[bool, typer.Option("--low-ink", help="White backgrounds and pale colours.")] = False,
    sleeper: Annotated[
        str | None, typer.Option(metavar="WHO", help="Another sleeper: mommy, grandma, grandpa or bear.")
    ] = None,
    skin: Annotated[
        str | None, typer.Option(metavar="|".join(_SKINS), help="The sleeper's skin tone.")
    ] = None,
    words: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add a card for each word of a list.", readable=False)
    ] = None,
    pictures: Annotated[
        bool, typer.Option(help="Put its picture on each word's card, if it has one.")
    ] = True,
    column: Column = None,
    headings: Headings = False,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Write a PDF with the board, the rules and every piece, to print and cut out."""
    if not words and (column or headings or sheet or encoding):
        raise BadInput("--column, --headings, --sheet and --encoding are for a word list (add --words FILE)")
    chosen = find_edition(game, edition)
    found = words_of(words, Choice(column, headings, sheet, encoding)) if words else ()
    look = {} if sleeper is None else {"sleeper": sleeper}
    if skin is not None:
        look["skin"] = _SKINS[Typed(skin, "--skin").keyword(_SKINS, "a skin tone")]
    order = Order(
        paper=Typed(paper, "--paper").keyword(PAPERS, "a size of paper"),
        language=read_language(language, "--language"),
        low_ink=low_ink,
        words=found,
        pictures={} if pictures else dict.fromkeys(found),
        look=look,
    )
    files.check_writable(output, edition, words)

    with needed_for("printing"):
        from tiptoe.printing.kit import is_wordless, make_kit, names_left_out

    files.write_whole(output, make_kit(chosen, order))
    print(f"Wrote {printable(str(output))}. Print it on one side, at actual size.", file=sys.stderr)
    left_out = [*["the rules and labels"] * is_wordless(order), *map(quoted, names_left_out(chosen))]
    if left_out:
        print(
            f"Its font has only Latin and Cyrillic letters, so it leaves out {', '.join(left_out)}. "
            "To print those too, run tiptoe serve, and open Print and play in the kit's language.",
            file=sys.stderr,
        )
