import json
import random

import pyspiel
import pytest
import tomli_w

import tiptoe
import tiptoe.lab.openspiel
from tests.lab.editions import NEVER_ENDING, SECOND_ALWAYS_WINS
from tiptoe.games import limits
from tiptoe.games.registry import GAMES


def load(game, **parameters):
    return pyspiel.load_game(f"tiptoe_{game.replace('-', '_')}", parameters)


@pytest.mark.parametrize(("players", "edition"), [(2, "standard"), (3, "short"), (4, "short")])
@pytest.mark.parametrize("game", GAMES)
def test_both_games_pass_openspiels_own_random_sim_test(game, players, edition):
    pyspiel.random_sim_test(load(game, players=players, edition=edition), 3, serialize=True, verbose=False)


@pytest.mark.parametrize("game", GAMES)
def test_every_node_has_the_odds_of_our_rules_and_only_placing_is_a_choice(game):
    theirs, ours, dice = (
        load(game, players=3).new_initial_state(),
        tiptoe.start(game, ["Ana", "Bo", "Cleo"]),
        random.Random(1),
    )
    while ours.odds:
        assert theirs.is_chance_node() == (ours.state.next != "place")
        actions = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
        assert set(actions) == set(ours.odds)
        if theirs.is_chance_node():
            total = sum(ours.odds.values())
            assert dict(theirs.chance_outcomes()) == {actions[m]: n / total for m, n in ours.odds.items()}
        else:
            assert theirs.current_player() == ours.state.turn
        ours.apply(move := ours.draw(dice))
        theirs.apply_action(actions[move])
        assert json.loads(theirs.observation_string(0)) == ours.state.as_data()
    assert theirs.returns() == [1 if seat == ours.state.winner else -0.5 for seat in range(3)]


def play_out(edition, folder):
    (file := folder / "mine.toml").write_text(tomli_w.dumps(edition))
    state = load("wake-daddy", edition=str(file)).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    return state


def test_an_edition_can_be_a_file(tmp_path):
    assert play_out(SECOND_ALWAYS_WINS, tmp_path).returns() == [-1, 1]


def test_a_game_cut_off_at_the_move_limit_is_a_draw(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 50)
    state = play_out(NEVER_ENDING, tmp_path)
    assert (len(state.history()), state.returns()) == (50, [0, 0])


def test_too_many_players_get_our_message():
    with pytest.raises(tiptoe.BadInput, match="2 to 4 players"):
        load("tooth-fairy", players=5)


@pytest.mark.parametrize("game", GAMES)
def test_together_everyone_gets_the_same_reward(game):
    together = load(game, players=3, edition="short", together=True)
    pyspiel.random_sim_test(together, 3, serialize=True, verbose=False)
    state, dice = together.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        state.apply_action(dice.choice(state.legal_actions()))
    assert (state.returns(), together.get_type().utility) == ([1, 1, 1], pyspiel.GameType.Utility.IDENTICAL)
