"""``tiptoe replay``: the story of a saved game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tiptoe.games import records
from tiptoe.games.game import Game


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Records, as --save writes them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print each final state, one to a line.")] = False,
) -> None:
    """Tell the story of saved games."""
    for index, file in enumerate(files):
        game = records.load(file)
        if as_json:
            print(json.dumps(game.state.as_data()))
        else:
            print(end="\n" if index else "")
            _tell(game)


def _tell(saved: Game) -> None:
    from tiptoe.cli.terminal.scene import Line, counted
    from tiptoe.cli.terminal.screens import Scroll

    game = Game(saved.edition, saved.players, together=saved.together, look=saved.look)
    screen = Scroll(game)
    with screen.opened():
        for move in saved.moves:
            screen.tell(game.apply(move), game.state)
        if game.odds:
            screen.say(Line(f"The record stops here, after {counted(len(game.moves), 'move', 'moves')}."))
