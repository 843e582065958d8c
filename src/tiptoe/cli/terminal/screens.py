"""Two ways to show a game: a story that scrolls by, and a stage that is redrawn in place."""

import os
import select
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.text import Text

from tiptoe.cli.terminal.scene import Line, Picture, Scene
from tiptoe.games.game import Game
from tiptoe.games.modules import module_of
from tiptoe.games.protocol import Event, State, TurnBegan

#: A stage needs this many lines besides the board: the title, a little story and the prompt.
_STAGE_LINES = 6
#: The longest that a Ctrl-C at a prompt goes unnoticed.
_CTRL_C_SECONDS = 0.2


class Scroll:
    """Writes line after line, which suits a pipe, a screen reader and a small terminal."""

    def __init__(self, game: Game) -> None:
        self.console = _console()
        self.scene = scene_of(game, self.console.encoding)
        self.state = game.state
        self._board_is_due = True

    @contextmanager
    def opened(self) -> Iterator[None]:
        self.say(Line(self.scene.title, "bold", heading=True), first=True)
        self.say(Line(self.scene.opening()))
        yield
        if self.state.winners:
            self._print_board()

    def say(self, line: Line, *, first: bool = False) -> None:
        text = ("" if first else "\n") + line.text if line.heading else f"  {line.text}"
        if line.style and self.console.color_system:
            self.console.print(Text(text, line.style), soft_wrap=True)
        else:
            print(text)  # Many times quicker, which tells in a long record.

    def tell(self, events: Sequence[Event], state: State) -> None:
        """Tells what happened in one move, which led to ``state``."""
        self.state = state
        for event in events:
            self._board_is_due |= isinstance(event, TurnBegan)
            for line in self.scene.lines(event, state):
                self.say(line)

    def ask(self, prompt: str) -> str:
        if self._board_is_due:
            self._print_board()
            self._board_is_due = False
        sys.stdout.flush()
        # A prompt is no part of the story, so it stays on show when the story goes to a file.
        print(prompt, end=" " if sys.stdin and sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
        return _read_line()

    def board(self, picture: Picture | None = None) -> RenderableType:
        return self.scene.board(self.state, self.console.width, picture)

    def _print_board(self) -> None:
        self.console.print(Group("", self.board(), ""))


class Stage(Scroll):
    """Keeps the board in one place, acts each event out on it, and shows the latest words below."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._story: deque[Line] = deque(maxlen=100)

    def fits(self) -> bool:
        if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or self.console.is_dumb_terminal:
            return False
        return len(self.console.render_lines(self.board())) + _STAGE_LINES <= self.console.height

    @contextmanager
    def opened(self) -> Iterator[None]:
        self.say(Line(self.scene.opening()))
        # Ctrl-C can leave the console that draws holding back its output, so another restores the terminal.
        outer = _console()
        try:
            with outer.screen():
                yield
        finally:
            outer.print(self._page())  # The last scene stays when the shell's own screen is back.

    def say(self, line: Line, *, first: bool = False) -> None:
        self._story.append(line)

    def tell(self, events: Sequence[Event], state: State) -> None:
        for event in events:
            lines = self.scene.lines(event, state)
            frames = list(self.scene.frames(event, self.state))
            for frame in frames:
                if frame is frames[-1]:  # The words must not give a surprise away.
                    self._story.extend(lines)
                self.state = frame.state
                self._draw(frame.picture)
                _pause(frame.seconds)
            if not frames:
                self._story.extend(lines)
        self.state = state

    def ask(self, prompt: str) -> str:
        self._draw()
        self.console.print(Text(f"{prompt} ", "bold"), end="", soft_wrap=True)
        self.console.show_cursor(True)
        answer = _read_line()
        self.console.show_cursor(False)
        return answer

    def _draw(self, picture: Picture | None = None) -> None:
        with self.console:  # One write, so that it does not flicker.
            self.console.clear()
            self.console.print(self._page(picture))

    def _page(self, picture: Picture | None = None) -> RenderableType:
        top = Group(Text(self.scene.title, "bold"), self.board(picture), "")
        room = self.console.height - len(self.console.render_lines(top)) - 2
        story = [
            part
            for line in list(self._story)[-room:]
            for part in Text(line.text if line.heading else f"  {line.text}", line.style).wrap(
                self.console, self.console.width
            )
        ]
        return Group(top, *story[-max(room, 1) :])


def scene_of(game: Game, encoding: str) -> Scene[Any]:
    scene: Scene[Any] = module_of("tiptoe.cli.terminal", game.edition.game).SCENE(game, encoding)
    return scene


def screen_for_play(game: Game) -> Scroll:
    stage = Stage(game)
    return stage if stage.fits() else Scroll(game)


def _console() -> Console:
    plain = os.environ.get("NO_COLOR")
    return Console(color_system=None if plain else "auto", markup=False, emoji=False, highlight=False)


def _read_line() -> str:
    if sys.platform != "win32" and sys.stdin and sys.stdin.isatty():
        # Python acts on a Ctrl-C that comes just as a wait begins only when that wait ends.
        while not select.select([sys.stdin], [], [], _CTRL_C_SECONDS)[0]:
            pass
    # As bytes, since a stray byte that is not valid text is still a key press.
    line = sys.stdin.buffer.readline() if sys.stdin else b""
    if not line:
        raise EOFError
    return line.decode(errors="replace").strip()


def _pause(seconds: float) -> None:
    """Someone who has pressed Enter already is not kept waiting."""
    if sys.platform == "win32":
        time.sleep(seconds)
    else:
        select.select([sys.stdin], [], [], seconds)
