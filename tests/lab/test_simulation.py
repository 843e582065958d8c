import json
import random
import re
import subprocess
import sys
import threading
import tracemalloc
from pathlib import Path

import pytest

import tiptoe
from tests.lab.editions import NEVER_ENDING, SECOND_ALWAYS_WINS, daddy
from tiptoe.games import limits
from tiptoe.games.editions import read_edition
from tiptoe.games.registry import GAMES
from tiptoe.lab import summary
from tiptoe.lab.kernels.runner import SLICE_MOVES, Worker
from tiptoe.lab.simulation import affordable
from tiptoe.lab.statistics import Spread
from tiptoe.lab.tally import Setting

#: The specification's figures, from 20 million four-player games each.
REFERENCE = [
    ("wake-daddy", "standard", 34.69, [25.06, 25.07, 24.98, 24.88]),
    ("wake-daddy", "short", 16.77, [25.43, 25.31, 24.80, 24.46]),
    ("tooth-fairy", "standard", 37.34, [28.96, 26.07, 23.58, 21.39]),
    ("tooth-fairy", "short", 14.71, [31.15, 26.52, 22.74, 19.59]),
]


@pytest.mark.parametrize(("game", "edition", "turns", "wins"), REFERENCE)
def test_the_shipped_editions_match_the_reference_figures(game, edition, turns, wins):
    result = tiptoe.simulate(game, edition, games=1_000_000, seed=1)
    assert result.turns.mean == pytest.approx(turns, abs=0.04)
    assert [seat.mean * 100 for seat in result.seats] == pytest.approx(wins, abs=0.15)
    assert (sum(result.wins), result.unfinished) == (1_000_000, 0)
    assert result.fairness.verdict == {"wake-daddy": "even", "tooth-fairy": "clear"}[game]


@pytest.mark.parametrize("game", GAMES)
def test_games_drawn_from_the_rules_own_odds_are_as_long(game):
    dice, lengths = random.Random(1), {}
    for _ in range(400):
        played, turns = tiptoe.start(game, ["Ana", "Bo"], "short"), 0
        while played.odds:
            turns += sum(event.type == "turn-began" for event in played.apply(played.draw(dice)))
        lengths[turns] = lengths.get(turns, 0) + 1
    by_rules = Spread(lengths)
    by_kernel = tiptoe.simulate(game, "short", players=2, games=50_000, seed=1).turns
    assert by_kernel.mean == pytest.approx(by_rules.mean, abs=3 * by_rules.error)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_result_on_any_number_of_threads(game):
    one, *others = (tiptoe.simulate(game, games=40_001, seed=7, threads=n).as_data() for n in (1, 2, 7))
    assert others == [one, one]
    assert tiptoe.simulate(game, games=40_001, seed=8).wins != one["wins"]


def test_a_run_with_no_seed_says_which_one_repeats_it():
    result = tiptoe.simulate("tooth-fairy", games=500)
    assert tiptoe.simulate("tooth-fairy", games=500, seed=result.seed) == result


@pytest.mark.parametrize("seed", [0, -1, 2**63, 10**30])
def test_any_whole_number_is_a_seed(seed):
    assert tiptoe.simulate("wake-daddy", games=1, seed=seed).as_data()["seed"] == seed


def test_a_game_with_no_chance_in_it_has_exact_figures():
    result = tiptoe.simulate("wake-daddy", SECOND_ALWAYS_WINS, players=3, games=100)
    assert result.wins == [0, 100, 0]
    assert (result.turns.mean, result.minutes.mean, result.by_space()) == (2, 12 / 60, [1])


def test_minutes_add_up_each_kind_of_step_at_its_own_pace():
    data = (result := tiptoe.simulate("tooth-fairy", games=1, seed=1)).as_data()
    steps = {name: next(iter(result.tally.columns[name])) for name in data["pace"]}
    seconds = 6 * steps["spins"] + 6 * steps["draws"] + 5 * steps["courages"] + 8 * steps["wands"]
    assert data["minutes"]["p50"] == seconds / 60


def test_the_star_decides_as_often_as_it_can_be_worked_out_to():
    # Whatever the first player spins leads to the only space. The second then wins with a star 1 time in 4.
    edition = daddy([{"color": "red"}], ["red", "red", "red", "star"])
    data = tiptoe.simulate("wake-daddy", edition, players=2, games=40_000, seed=1).as_data()
    assert data["star_won"]["share"] == data["star_helped"]["share"] == pytest.approx(0.25, abs=0.01)


def test_a_lost_tooth_stays_lost_until_a_one_is_spun():
    edition = {"format": 1, "game": "tooth-fairy", "name": "Ones", "teeth": 1, "spinner": [1]}
    edition |= {"board": ["wobbly", "bed"], "deck": {"lost": 2}}
    data = tiptoe.simulate("tooth-fairy", edition, players=2, games=100, seed=1).as_data()
    assert (data["lost_for"]["mean"], data["lost_for"]["max"], data["games_with_loss"]["share"]) == (1, 1, 1)


def test_games_cut_off_at_the_move_limit_are_counted_as_unfinished():
    result = tiptoe.simulate("wake-daddy", NEVER_ENDING, games=30, seed=1)
    assert (result.games, result.unfinished, result.wins) == (30, 30, [0, 0, 0, 0])
    assert result.turns.mean == pytest.approx(limits.MOVES / 2, abs=10)  # A spin and a press each.
    assert result.fairness.verdict == "unknown"


def test_a_never_ending_edition_is_played_in_short_slices_and_fewer_times():
    edition = read_edition(NEVER_ENDING)
    assert Worker(Setting(edition, 4, seed=1)).play_slice(0, 10**6) == SLICE_MOVES // limits.MOVES
    assert affordable(Setting(edition, 4, seed=1), games=10**6, moves=25_000_000) == 250


def test_an_interruption_stops_every_thread():
    def interrupt(done, games):
        assert games == 10**12
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tiptoe.simulate("wake-daddy", NEVER_ENDING, games=10**12, progress=interrupt)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("tiptoe-lab")]


def test_more_games_take_no_more_memory():
    def peak(games):
        tracemalloc.start()
        try:
            tiptoe.simulate("wake-daddy", "short", games=games, seed=1, threads=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(1_000_000) < peak(100_000) * 1.2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "games must be 1 or more, not 0"),
        ({"games": -5}, "games must be 1 or more, not -5"),
        ({"games": 10**30}, "games: a huge number is over the limit of 1,000,000,000,000"),
        ({"games": 1e6}, "games: 1000000.0 is not a whole number"),
        ({"threads": 0}, "threads must be 1 or more, not 0"),
        ({"threads": 9999}, "threads: 9999 is over the limit of 256"),
        ({"players": 5}, "a game needs 2 to 4 players, not 5"),
        ({"players": True}, "players: true is not a whole number"),
        ({"seed": "7"}, 'seed: "7" is not a whole number'),
        ({"edition": NEVER_ENDING}, "this is an edition of wake-daddy, not of tooth-fairy"),
    ],
)
def test_bad_input_gets_a_clear_message(options, message):
    with pytest.raises(tiptoe.BadInput) as refusal:
        tiptoe.simulate("tooth-fairy", **options)
    assert str(refusal.value) == message


def test_numba_is_not_loaded_until_a_game_is_simulated():
    code = "import sys, tiptoe.cli, tiptoe.server.app; tiptoe.simulate"
    code += "; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("game", "edition", "turns"),
    [
        ("wake-daddy", "standard", 45.6),
        ("wake-daddy", "short", 25.9),
        ("tooth-fairy", "standard", 54.1),
        ("tooth-fairy", "short", 27.4),
    ],
)
def test_together_everyone_wins_in_the_reference_number_of_turns(game, edition, turns):
    data = tiptoe.simulate(game, edition, together=True, games=200_000, seed=1).as_data()
    assert data["turns"]["mean"] == pytest.approx(turns, abs=0.25)
    assert (data["together"], data["wins"], data["fairness"]["verdict"]) == (True, [200_000] * 4, "even")
    assert 0 < data["helped"]["mean"] < turns / 2


@pytest.mark.parametrize("game", GAMES)
def test_everything_in_the_first_releases_json_is_still_there_and_the_same(game):
    released = json.loads((Path(__file__).parent / "released" / f"{game}.json").read_text())
    data = json.loads(json.dumps(tiptoe.simulate(game, games=2000, seed=7).as_data()))
    assert released.keys() <= data.keys()
    # The minutes follow the browser's pace.
    assert data["minutes"].keys() == released.pop("minutes").keys()
    assert data["pace"].keys() >= released.pop("pace").keys()
    assert {key: data[key] for key in released} == released


@pytest.mark.parametrize("edition", ["standard", "short"])
@pytest.mark.parametrize("game", GAMES)
def test_the_promise_of_nine_in_ten_is_kept(game, edition):
    for players in limits.PLAYERS:
        result = tiptoe.simulate(game, edition, players=players, games=5000, seed=1)
        promised = int(re.search(r"within (\d+)", summary.length(result))[1])
        assert result.ends_within(promised - 1).mean < 0.9 <= result.ends_within(promised).mean
        for minute, share in result.as_data()["ends_within"]:
            assert 0 <= result.ends_within(minute).mean - share < 0.001


def test_an_unfinished_game_is_never_over_in_time():
    result = tiptoe.simulate("wake-daddy", NEVER_ENDING, games=3, seed=1)
    assert (result.ends_within(10**6).count, result.as_data()["ends_within"]) == (0, [])


def test_the_late_lengths_in_the_table_are_rounded_up():
    for seed in range(8):
        result = tiptoe.simulate("wake-daddy", games=200, seed=seed)
        _, minutes = summary.length_table(result).rows
        for percent, shown in zip((90, 99, 100), minutes[-3:], strict=True):
            assert -1e-6 < float(shown) - result.minutes.percentile(percent) < 0.1
