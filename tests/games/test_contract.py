"""What every game promises, on seeded random editions. A new game is tested as soon as it is registered."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiptoe
from tests.games.random_editions import new_games, play_on
from tests.games.strange import with_strange_values
from tiptoe.games.editions import SHIPPED, read_edition
from tiptoe.games.records import parse_record, record_data
from tiptoe.games.registry import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("edition", SHIPPED)
def test_a_game_keeps_the_contract_from_start_to_finish(name, edition, players):
    game, chance = tiptoe.start(name, [""] * players, edition), random.Random(players)
    told = []
    while game.odds:
        before, data = game.state, game.state.as_data()
        assert json.loads(json.dumps(data)) == data
        assert (data["game"], data["winner"], data["odds"]) == (name, None, game.odds)
        assert data["turn"] in range(players)
        assert all(move.startswith(f"{data['next']}:") and weight >= 1 for move, weight in game.odds.items())

        move = game.draw(chance)
        events = game.apply(move)
        assert before.as_data() == data, "a state must never change"
        assert GAMES[name].apply(before, move) == (game.state, events), "the rules must draw nothing"
        assert events[0].seat == before.turn
        assert events[-1].seat == game.state.turn or before.next in ("deal", "place")
        told += json.loads(json.dumps([event.as_data() for event in events]))

    assert (game.state.next, game.state.winner) == (None, game.state.turn)
    assert [event for event in told if event["type"] == "won"] == [told[-1]]
    turns = [event["seat"] for event in told if event["type"] == "turn-began"]
    assert turns == [turn % players for turn in range(len(turns))]
    assert turns[-1] == game.state.winner


@settings(max_examples=25)
@given(data=st.data())
def test_any_move_in_the_odds_applies_and_any_other_is_refused(name, data):
    game, chance = data.draw(new_games(name))
    states = [game.state, *(game.state for _ in play_on(game, chance, most=80))]
    moves = {move for state in states for move in state.odds()} | {"", "spin", "spin:", "spin:0", "wand:gold"}
    for state in chance.choices(states, k=8) + states[-1:]:
        for move in sorted(moves):
            if move in state.odds():
                assert GAMES[name].apply(state, move)[1]
            else:
                with pytest.raises(tiptoe.ImpossibleMove):
                    GAMES[name].apply(state, move)


@settings(max_examples=40)
@given(data=st.data())
def test_a_record_replays_to_the_same_state(name, data):
    game, chance = data.draw(new_games(name))
    list(play_on(game, chance, most=chance.randint(0, 200)))
    again = parse_record(json.dumps(record_data(game.edition, game.players, game.moves)).encode())
    assert (again.state, again.players, again.moves) == (game.state, game.players, game.moves)


def test_any_value_anywhere_in_an_edition_is_accepted_cleanly_or_refused_as_bad_input(name):
    clean = tiptoe.start(name, ["", ""], "short").edition.as_data()
    strange = [None, True, -1, 0, 10**400, 1.5, float("nan"), "", "\ud800", "x" * 999, [], [[]], {}, {"": {}}]
    for data in with_strange_values(clean, strange):
        try:
            assert read_edition(data).as_data() == data
        except tiptoe.BadInput as error:
            assert str(error).isprintable() and len(str(error)) < 200


def test_a_refused_move_changes_nothing(name):
    game = tiptoe.start(name, ["Ana", "Bo"])
    before = game.state
    with pytest.raises(tiptoe.ImpossibleMove, match='"spin:red" is impossible: the next move must be one of'):
        game.apply("spin:red")
    assert (game.state, game.moves) == (before, [])


def test_changing_the_odds_that_you_were_given_does_not_change_the_game(name):
    game = tiptoe.start(name, ["Ana", "Bo"])
    for _ in play_on(game, random.Random(1), most=40):
        odds = dict(game.odds)
        game.odds.clear()
        assert game.odds == odds
