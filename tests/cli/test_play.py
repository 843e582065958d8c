import json
import os
import signal
import sys
from unittest.mock import patch

import pytest
import tomli_w

from tests.cli.terminals import COLOR, Terminal, called, environment, tiptoe
from tests.games.boards import Played, tooth_fairy, wake_daddy
from tiptoe import load, save
from tiptoe.cli.terminal.screens import Stage
from tiptoe.games.game import start
from tiptoe.games.registry import GAMES


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "game.json"


def edition_file(folder, edition):
    (folder / "edition.toml").write_text(tomli_w.dumps(edition), encoding="utf-8")
    return folder / "edition.toml"


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_game_whether_by_enter_or_by_itself_and_replay_tells_the_same_story(game, saved):
    arguments = ("play", game, "--players", "Ana, Bo,Cleo", "--seed", 7, "--save", saved)
    by_itself = tiptoe(*arguments, "--auto")
    finished = load(saved)
    assert by_itself.returncode == 0
    assert f"  {finished.winner.name} wins" in by_itself.stdout
    assert "\x1b" not in by_itself.stdout
    assert called("replay", saved).stdout == by_itself.stdout

    saved.unlink()
    by_enter = called(*arguments, keys="\n" * 999)
    assert (by_enter.returncode, load(saved).moves) == (0, finished.moves)
    assert by_enter.stderr.count("Enter") == sum(not move.startswith("deal:") for move in finished.moves)


def test_daddy_springs_up_on_a_coloured_board_and_the_last_scene_stays_on_show(saved):
    noisy = Played(wake_daddy("red/dog/2 blue/cat/2", alarm=(1, 1)), "deal:cat deal:dog spin:red")
    save(noisy.game, saved)
    with Terminal("play", "wake-daddy", "--resume", saved, "--seed", 1) as terminal:
        terminal.wait_for("Ana, press Enter to push the alarm clock.")
        terminal.type("\n" * 50)
        assert terminal.finish() == 0
    stage, afterwards = terminal.shown.split("\x1b[?1049l")
    assert "( O_O )" in stage and "48;5;160m♥ 1" in stage
    assert "wins!" in afterwards


def test_players_choose_their_starting_spaces_and_the_coin_appears(saved, tmp_path):
    edition = edition_file(tmp_path, tooth_fairy(teeth=1, deck={"fairy": 1}, spinner=[1]))
    with Terminal(
        "play", "tooth-fairy", "--players", "Ana,Bo", "--edition", edition, "--save", saved
    ) as terminal:
        terminal.wait_for("Ana, where will you start? Type 1 to 6")
        terminal.type("7\n")
        terminal.wait_for("There is no such space, Ana.")
        terminal.type(" 2 \n5\n\n\n\n")
        terminal.wait_for("- ($) -")
        assert terminal.finish() == 0
    assert load(saved).moves == ["place:2", "place:5", "spin:1", "draw:fairy", "wand:coin"]


def test_no_color_is_honoured_on_a_terminal():
    with Terminal("play", "wake-daddy", NO_COLOR="1") as terminal:
        terminal.type("\nq\n")
        assert terminal.finish() == 0
    assert "♥ 1" in terminal.shown and not COLOR.search(terminal.shown)


@pytest.mark.parametrize("env", [{"LINES": "12"}, {"TERM": "dumb"}], ids=["small", "dumb"])
def test_a_terminal_that_cannot_hold_the_stage_gets_a_story_that_scrolls(env):
    with Terminal("play", "wake-daddy", **env) as terminal:
        terminal.type("\nq\n")
        assert terminal.finish() == 0
    assert "Player 1 spins" in terminal.shown and "fridge!" in terminal.shown
    assert "\x1b[2J" not in terminal.shown


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_ctrl_c_or_worse_loses_no_move(saved, stop, status):
    with Terminal("play", "tooth-fairy", "--save", saved) as terminal:
        terminal.type("3\n")
        terminal.wait_for("Player 2, where")
        terminal.process.send_signal(stop)
        assert terminal.finish() == status
    assert load(saved).moves == ["place:3"]
    assert "Traceback" not in terminal.shown


def test_ctrl_c_before_the_first_move_saves_and_gives_the_terminal_back(saved):
    with Terminal("play", "tooth-fairy", "--save", saved) as terminal:
        terminal.wait_for("where will you start")
        terminal.process.send_signal(signal.SIGINT)
        terminal.finish()
    assert load(saved).moves == []
    assert "\x1b[?1049l" in terminal.shown and terminal.shown.rfind("?25h") > terminal.shown.rfind("?25l")


#: The command, where SIGUSR1 is a Ctrl-C that breaks off no wait, like one that comes just as a wait begins.
UNNOTICED_CTRL_C = """
import _thread, signal, threading, time, tiptoe.cli
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
def press():
    signal.sigwait([signal.SIGUSR1])
    time.sleep(0.1)
    _thread.interrupt_main()
threading.Thread(target=press, daemon=True).start()
tiptoe.cli.main()
"""


@pytest.mark.parametrize("lines", ["24", "12"], ids=["stage", "scroll"])
def test_ctrl_c_just_as_a_prompt_begins_to_wait_needs_no_other_key(lines):
    command = sys.executable, "-c", UNNOTICED_CTRL_C
    with Terminal("play", "tooth-fairy", command=command, LINES=lines) as terminal:
        terminal.wait_for("where will you start")
        terminal.process.send_signal(signal.SIGUSR1)
        assert terminal.finish() == 130


def test_ctrl_c_in_the_middle_of_a_drawing_gives_the_terminal_back(capsys):
    with patch.dict(os.environ, environment(TTY_COMPATIBLE="1"), clear=True):
        stage = Stage(start("tooth-fairy", ["Ana", "Bo"]))
        with pytest.raises(KeyboardInterrupt), stage.opened():
            stage.console.begin_capture()  # So Rich is left, holding back all output.
            raise KeyboardInterrupt
    _, afterwards = capsys.readouterr().out.split("\x1b[?1049l")
    assert "\x1b[?25h" in afterwards and "Ana" in afterwards


def test_when_the_input_ends_the_game_is_saved_and_can_be_resumed(saved):
    stopped = tiptoe("play", "tooth-fairy", "--players", "Ana,Bo", "--save", saved, keys="4\n\udcff\n9\n")
    assert (stopped.returncode, load(saved).moves) == (1, ["place:4", "place:9"])
    assert "The input ended before the game did" in stopped.stderr

    assert "Ana spins" in tiptoe("play", "tooth-fairy", "--resume", saved, "--save", saved, "--auto").stdout
    assert load(saved).moves[:2] == ["place:4", "place:9"] and load(saved).winner

    wrong = tiptoe("play", "wake-daddy", "--resume", saved)
    assert (wrong.returncode, wrong.stderr) == (
        2,
        f"{saved}: this is an edition of tooth-fairy, not of wake-daddy\n",
    )


def test_a_closed_pipe_ends_the_game_quietly_and_still_saves(saved):
    reader, writer = os.pipe()
    os.close(reader)
    result = tiptoe("play", "wake-daddy", "--auto", "--save", saved, stdout=writer)
    os.close(writer)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert result.stderr.startswith("Saved") and load(saved).moves


def test_a_save_that_cannot_be_written_is_reported_before_play(tmp_path):
    result = called("play", "wake-daddy", "--auto", "--save", "no/game.json", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "no/game.json: cannot be written (no such file or directory)\n"


@pytest.mark.parametrize("game", GAMES)
def test_an_ascii_terminal_gets_letters_for_shapes_and_the_record_keeps_the_name(game, saved):
    result = tiptoe("play", game, "--auto", "--players", "Zoë,Bo", "--save", saved, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stdout.isascii()) == (0, True)
    assert "Zo?'s turn" in result.stdout and ("R 1" in result.stdout or "W wobbly" in result.stdout)
    assert json.loads(saved.read_bytes())["players"][0] == {"name": "Zoë"}


def test_names_and_noises_are_never_markup(tmp_path):
    edition = edition_file(tmp_path, wake_daddy("red/[blink]/1 red/:cat:/1", name="[/x]{0}"))
    players = "[bold]A[/],:smile:\u202e"
    result = tiptoe(
        "play", "wake-daddy", "--auto", "--players", players, "--edition", edition, FORCE_COLOR="1"
    )
    assert result.returncode == 0 and COLOR.search(result.stdout)
    for text in ("([/x]{0})", "[bold]A[/]'s turn", ":smile:\\u202e is dealt", "[blink]", ":cat:"):
        assert text in result.stdout


@pytest.mark.parametrize("game", GAMES)
def test_together_the_first_to_finish_helps_and_everyone_wins(game, saved):
    flags = ["--together", "--edition", "short", "--players", "Ana,Bo,Cy", "--seed", 3, "--save", saved]
    played = called("play", game, *flags, keys="\n" * 999)
    assert len(load(saved).winners) == 3
    assert ", to help " in played.stderr
    for story in (played.stdout, called("replay", saved).stdout):
        assert " a hand." in story and "Everyone wins" in story and story.count("wins") == 1
