import tiptoe
from tests.lab.editions import NEVER_ENDING, SECOND_ALWAYS_WINS
from tiptoe.games.editions import find_edition
from tiptoe.lab import summary
from tiptoe.lab.comparison import compare


def real_differences(first, second):
    return {difference.key for difference in compare(first, second) if difference.more_than_chance}


def test_a_shorter_sleep_changes_the_length_by_more_than_chance():
    light_sleeper = find_edition("wake-daddy").as_data() | {"alarm": {"min_presses": 3, "max_presses": 11}}
    first, second = (tiptoe.simulate("wake-daddy", e, games=20_000, seed=1) for e in (None, light_sleeper))
    assert {"turns", "minutes", "wakes"} <= real_differences(first, second)
    assert "unfinished" not in real_differences(first, second)
    assert summary.names(first, second) == ("Standard (1)", "Standard (2)")


def test_an_edition_seldom_differs_from_itself_on_another_seed():
    runs = [tiptoe.simulate("tooth-fairy", "short", games=300, seed=seed, threads=1) for seed in range(200)]
    assert sum(bool(real_differences(a, b)) for a, b in zip(runs[::2], runs[1::2], strict=True)) <= 5


def test_a_handful_of_games_proves_nothing():
    first, second = (tiptoe.simulate("tooth-fairy", name, games=2, seed=1) for name in ("standard", "short"))
    assert summary.comparison(compare(first, second)).startswith("No difference")


def test_the_summary_says_when_a_later_seat_is_best_and_when_games_never_end():
    second_wins = tiptoe.simulate("wake-daddy", SECOND_ALWAYS_WINS, players=2, games=100)
    assert summary.fairness(second_wins) == (
        "Going first is not best: the second player wins 100.0% of games, and the first 0.0%."
    )
    endless = tiptoe.simulate("wake-daddy", NEVER_ENDING, games=3)
    assert summary.length(endless) == "Most games never end."
    assert summary.unfinished(endless).startswith("3 games reached the limit of 100,000 moves")
