"""``tiptoe play``: a game in the terminal."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiptoe.cli.arguments import EditionName, GameName, Together
from tiptoe.games import files, records
from tiptoe.games.editions import of_game
from tiptoe.games.errors import BadInput, located, printable
from tiptoe.games.game import Game, start
from tiptoe.games.registry import GAMES

if TYPE_CHECKING:
    from tiptoe.cli.terminal.screens import Scroll


def play(
    game: GameName,
    players: Annotated[
        str | None, typer.Option(metavar="Ana,Bo", help="Two to four names, the youngest first.")
    ] = None,
    edition: EditionName = None,
    together: Together = False,
    auto: Annotated[bool, typer.Option("--auto", help="Play to the end with no key presses.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the record, even of half a game.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Play on from a saved record.")] = None,
) -> None:
    """Play in this terminal. Enter takes each step, and q stops."""
    from tiptoe.cli.terminal.screens import Scroll, screen_for_play

    if resume is None:
        playing = start(game, ["", ""] if players is None else players.split(","), edition, together)
    elif players is None and edition is None:
        playing = records.load(resume)
        with located(resume):
            of_game(game, playing.edition)
        if together and not playing.together:
            raise BadInput(
                "--resume plays on by the rules of its record, which is a race (remove --together)"
            )
    else:
        raise BadInput("--resume takes the players and the edition from its record (remove those options)")

    if save:
        files.check_writable(save, edition)
        _check_nothing_is_lost(save, resume)

    chance = random.Random(seed)
    screen = Scroll(playing) if auto else screen_for_play(playing)
    # A closed window or a flat battery gives no warning, so a game played by hand is saved as it goes.
    autosave = save if save and not auto and not files.is_stream(save) else None
    try:
        with _saved_at_the_end(playing, save), screen.opened():
            while playing.odds:
                events = playing.apply((not auto and _ask(playing, screen)) or playing.draw(chance))
                if autosave:
                    records.save(playing, autosave)
                screen.tell(events, playing.state)
    except EOFError:
        print("The input ended before the game did (--auto needs no key presses).", file=sys.stderr)
        raise typer.Exit(1) from None


def _check_nothing_is_lost(save: Path, resume: Path | None) -> None:
    if save.is_file() and save.stat().st_size and not files.is_same(save, resume):
        with located(save):
            raise BadInput("this exists already (play on from it with --resume, or --save to a new file)")


@contextmanager
def _saved_at_the_end(game: Game, file: Path | None) -> Iterator[None]:
    try:
        yield
    finally:
        if file:
            records.save(game, file)
            hint = " (--resume plays on from it)" if game.odds else ""
            print(f"Saved {printable(str(file))}{hint}", file=sys.stderr)


def _ask(game: Game, screen: "Scroll") -> str | None:
    """Waits for the player. Gives their move if they chose it, and nothing if it is left to chance."""
    rules, step = GAMES[game.edition.game], game.state.next
    if step is None or step == rules.dealt_step:
        return None
    name = screen.scene.names[game.state.turn]
    if step != rules.chosen_step:
        if game.state.mover != game.state.turn:
            name += f", to help {screen.scene.names[game.state.mover]}"
        _answer(screen, f"{name}, press Enter to {screen.scene.actions[step]}.")
        return None
    choices = f"1 to {len(game.odds)}, or just Enter for a surprise:"
    answer = _answer(screen, f"{name}, {screen.scene.actions[step]} Type {choices}")
    while answer and f"{step}:{answer}" not in game.odds:
        answer = _answer(screen, f"There is no such space, {name}. Type {choices}")
    return f"{step}:{answer}" if answer else None


def _answer(screen: "Scroll", prompt: str) -> str:
    answer = screen.ask(prompt)
    if answer.lower() in ("q", "quit"):
        raise typer.Exit
    return answer
