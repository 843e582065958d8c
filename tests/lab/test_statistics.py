import random
import statistics
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiptoe.lab.fairness import Fairness, judge
from tiptoe.lab.statistics import Bar, Share, Spread

values = st.lists(st.integers(0, 100_000), min_size=2, max_size=40)


@given(values)
def test_a_spread_agrees_with_the_figures_of_the_plain_list(numbers):
    spread = Spread(Counter(numbers))
    assert spread.mean == pytest.approx(statistics.mean(numbers))
    assert spread.error == pytest.approx(statistics.stdev(numbers) / len(numbers) ** 0.5)
    for percent in (50, 100):
        assert spread.percentile(percent) == np.percentile(numbers, percent, method="inverted_cdf")


@given(values, st.sampled_from([1, 60]))
def test_every_value_is_in_its_own_bar_of_a_short_histogram(numbers, per):
    bars = Spread(Counter(numbers), per).bars()
    assert len(bars) <= 25
    for bar in bars:
        assert bar.count == sum(bar.start <= n / per < (bar.end or float("inf")) for n in numbers)
    assert sum(bar.count for bar in bars) == len(numbers)


def test_the_longest_one_in_a_hundred_share_the_last_bar():
    assert Spread({1: 99, 5000: 1}).bars() == [Bar(0, 1, 0), Bar(1, 2, 99), Bar(2, None, 1)]


def test_a_share_has_wilsons_interval():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Share(20, 20).interval[1] == 1


@pytest.mark.parametrize(
    ("wins", "fairness"),
    [
        ([25_400, 25_300, 24_800, 24_500], Fairness("even", 0, 3)),
        ([53_000, 47_000], Fairness("slight", 0, 1)),
        ([20_000, 50_000, 30_000], Fairness("clear", 1, 0)),
        ([7, 3], Fairness("unknown", 0, 1)),
        ([0, 0], Fairness("unknown", 0, 0)),
    ],
)
def test_fairness_needs_a_gap_that_is_both_real_and_big_enough_to_matter(wins, fairness):
    assert judge(wins) == fairness


def test_a_fair_game_is_called_unfair_less_than_one_time_in_twenty():
    dice = random.Random(1)
    verdicts = Counter(judge([*Counter(dice.choices(range(4), k=200)).values()]).verdict for _ in range(2000))
    assert 0 < verdicts["slight"] + verdicts["clear"] < 100
