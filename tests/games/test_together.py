"""The house rule, as every game keeps it. The cases in cases/ show its particulars."""

import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiptoe
from tests.games.boards import Played, wake_daddy
from tests.games.random_editions import new_games, play_on
from tiptoe.games.registry import GAMES

every_game = pytest.mark.parametrize("name", GAMES)


def test_the_events_say_who_finished_who_helps_whom_and_that_all_have_won():
    played = Played(wake_daddy("red blue red"), "spin:blue spin:red spin:blue", together=True)
    assert played.events[-2:] == [{"type": "finished", "seat": 0}, {"type": "turn-began", "seat": 1}]
    assert played.then("spin:blue").events[-2:] == [
        {"type": "turn-began", "seat": 0},
        {"type": "helping", "seat": 0, "mover": 1},
    ]
    assert played.then("spin:star").events == [
        {"type": "spun", "seat": 1, "sector": "star"},
        {"type": "moved", "seat": 1, "start": 2, "end": 4, "by": "star"},
        {"type": "finished", "seat": 1},
        {"type": "everyone-won", "seat": 1},
    ]
    assert (played.turn, played.mover, played.winner, played.winners) == (0, 1, None, [0, 1])


@every_game
@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_finishes_once_and_then_everyone_wins(name, players):
    game = tiptoe.start(name, ["Ana", "Bo", "Cleo", "Dev"][:players], together=True)
    told = [event for events in play_on(game, random.Random(players), most=5000) for event in events]
    assert sorted(event.seat for event in told if event.type == "finished") == list(range(players))
    assert [event for event in told if event.type in ("won", "everyone-won")] == [told[-1]]
    assert (game.winner, game.winners) == (None, list(game.players))


@every_game
@settings(max_examples=25)
@given(data=st.data())
def test_together_is_the_printed_game_until_someone_would_have_won(name, data):
    race, chance = data.draw(new_games(name))
    together = tiptoe.Game(race.edition, race.players, together=True)
    for events in play_on(race, chance):
        told = together.apply(race.moves[-1])
        assert together.winners == []
        if race.winner is None:
            assert (told, together.state.as_data()) == (events, race.state.as_data())
        else:
            assert (told[len(events) - 1].type, race.winners) == ("finished", [race.winner])


@every_game
@settings(max_examples=25)
@given(data=st.data())
def test_nothing_happens_to_a_finished_player_who_still_takes_turns(name, data):
    game, chance = data.draw(new_games(name, together=True))
    finished, turns = set(), []
    for events in play_on(game, chance):
        for event in events:
            if event.type == "turn-began":
                turns.append(event.seat)
            elif event.type == "helping":
                assert event.seat in finished and event.mover not in finished
            elif event.type != "everyone-won":
                assert event.seat not in finished
                finished |= {event.seat} if event.type == "finished" else set()
    assert all((later - earlier) % len(game.players) == 1 for earlier, later in pairwise(turns))
