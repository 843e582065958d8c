from types import SimpleNamespace

import pytest

from tiptoe.lab import summary


@pytest.mark.parametrize(("median", "said"), [(2.49, 2), (2.5, 3), (3.5, 4), (4.5, 5)])
def test_half_a_minute_is_rounded_up_as_on_the_odds_page(median, said):
    result = SimpleNamespace(minutes=SimpleNamespace(percentile=lambda _: median), unfinished=0, games=10)
    assert f"about {said} minutes" in summary.length(result)
