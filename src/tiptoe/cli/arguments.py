"""Arguments that several commands share, with their help and their shell completion."""

from typing import Annotated

import typer

from tiptoe.games.editions import SHIPPED
from tiptoe.games.registry import GAMES

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.", autocompletion=lambda: list(GAMES))
]
Together = Annotated[
    bool, typer.Option("--together", help="Whoever finishes helps the others, until everyone has won.")
]
EditionName = Annotated[
    str | None,
    typer.Option(
        "--edition",
        metavar="NAME_OR_FILE",
        help=f"{', '.join(SHIPPED)}, or a TOML file of your own.",
        autocompletion=lambda: list(SHIPPED),
    ),
]
