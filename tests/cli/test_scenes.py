"""The terminal's words and boards, on seeded random editions."""

import io
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console

import tiptoe
from tests.games.boards import Played, tooth_fairy, wake_daddy
from tests.games.random_editions import new_games, play_on
from tiptoe.cli.terminal.screens import scene_of
from tiptoe.games.registry import GAMES

#: The sentence before each of these has said it already.
SAID_ALREADY = {"wake-daddy": {"snored"}, "tooth-fairy": {"spin-again"}}


def board(game, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(scene_of(game, "utf-8").board(game.state, width))
    return console.file.getvalue()


def story(game, move):
    scene = scene_of(game, "utf-8")
    return [line.text for event in game.apply(move) for line in scene.lines(event, game.state)]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=30)
@given(data=st.data())
def test_every_event_is_told_and_every_step_has_a_prompt(name, data):
    game, chance = data.draw(new_games(name))
    scene = scene_of(game, "utf-8")
    for events in play_on(game, chance):
        assert game.state.next in {*scene.actions, GAMES[name].dealt_step, GAMES[name].chosen_step, None}
        for event in events:
            assert (
                scene.lines(event, game.state)
                or event.type in SAID_ALREADY[name]
                or game.state.next == "deal"
            )


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=30)
@given(data=st.data(), width=st.sampled_from([44, 80, 200]))
def test_the_board_of_any_edition_shows_every_space_once(name, data, width):
    game, _ = data.draw(new_games(name))
    edition = game.edition.as_data()
    spaces = len(edition.get("track") or edition["board"])
    numbers = re.findall(r"(?<![x\d])\d+", board(game, width))
    assert sorted(map(int, numbers)) == list(range(1, spaces + 1))


@pytest.mark.parametrize("name", GAMES)
def test_acting_a_move_out_leaves_every_piece_where_the_rules_put_it(name):
    game = tiptoe.start(name, ["Ana", "Bo"])
    scene, shown = scene_of(game, "utf-8"), game.state
    for events in play_on(game, random.Random(5)):
        for event in events:
            for frame in scene.frames(event, shown):
                shown = frame.state
        if not game.moves[-1].startswith("place:"):
            assert shown.as_data()["positions"] == game.state.as_data()["positions"]
        shown = game.state


def test_daddy_waking_is_told_in_order():
    game = Played(wake_daddy(), "deal:duck deal:cat spin:red spin:yellow").game
    assert story(game, "press:snore") == ["Click! That's 1 of 2. Zzz..."]
    assert story(game, "press:wake") == [
        "Click! That's 2 of 2.",
        "RRRING! Daddy wakes up, and off flies his nightcap!",
        "Bo takes the duck card from Ana, for next time.",
        "Bo scampers back to bed, and Daddy lies down again.",
        "Ana's turn",
    ]


def test_a_piece_stands_above_its_mat():
    pieces, mats, noises = board(Played(wake_daddy(), "deal:duck deal:cat spin:yellow").game).splitlines()[:3]
    assert [line[16:23].strip() for line in (pieces, mats, noises)] == ["Ana", "☾ 2  x2", "duck"]


def test_the_ring_runs_clockwise_and_each_player_has_a_smile():
    shown = board(Played(tooth_fairy("wobbly bed " * 8), "place:1 place:2 spin:2 draw:lost").game)
    rows = [list(map(int, re.findall(r"\d+", line))) for line in shown.splitlines()[1:10:2]]
    assert rows == [[1, 2, 3, 4, 5], [16, 6], [15, 7], [14, 8], [13, 12, 11, 10, 9]]
    assert "Ana  smile (▼▼_)  backpack [ ]  coins ○ ○ ○  1 lost" in shown


def test_players_with_one_name_have_different_pieces():
    game = tiptoe.start("tooth-fairy", ["Sam", "Sam"])
    game.apply("place:1")
    game.apply("place:2")
    assert board(game).splitlines()[1].split()[:4] == ["1", "A", "2", "B"]


def test_a_helper_who_wakes_daddy_is_never_blamed():
    case = "games/cases/wake-daddy-together-helper-wakes-daddy-for-the-mover.json"
    saved = tiptoe.load(Path(__file__).parents[1] / case)
    game = tiptoe.Game(saved.edition, saved.players, together=True)
    scene, told = scene_of(game, "utf-8"), []
    for move in saved.moves:
        helper = None if game.state.helping is None else scene.names[game.state.turn]
        told += [(helper, scene.sentence(event, game.state)) for event in game.apply(move)]
    assert any(helper and "wakes up" in sentence for helper, sentence in told)
    named = [sentence for helper, sentence in told if helper and helper in sentence]
    assert all(sentence.endswith(", for next time.") for sentence in named)  # The card may have been theirs.
