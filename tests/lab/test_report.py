import random
import re
from xml.etree import ElementTree

import pytest

import tiptoe
from tests.games.random_editions import random_edition
from tests.lab.editions import NEVER_ENDING, daddy
from tiptoe.games.registry import GAMES
from tiptoe.lab.report.page import report_page


def body_of(page):
    return ElementTree.fromstring(page[page.index("<body>") : page.index("</html>")])


def test_the_heat_map_has_every_space_with_its_landings_and_the_busiest_is_darkest():
    result = tiptoe.simulate("wake-daddy", games=20_000, seed=1)
    spaces = body_of(report_page(result)).findall(".//svg[@class='board']/g")
    assert [space.findtext("text") for space in spaces] == [f"{mean:.1f}" for mean in result.by_space()]
    fills = [bytes.fromhex(space.find("circle").get("fill")[1:]) for space in spaces]
    brightness = [0.3 * red + 0.59 * green + 0.11 * blue for red, green, blue in fills]
    assert brightness[3] == min(brightness) < brightness[-1]


def test_the_bars_are_as_long_as_the_wins():
    result = tiptoe.simulate("tooth-fairy", games=1000, seed=1)
    chart = next(svg for svg in body_of(report_page(result)).iter("svg") if "wins" in svg.get("aria-label"))
    widths = [float(bar.get("width")) for bar in chart.iter("rect")]
    assert [width / sum(widths) * 1000 for width in widths] == pytest.approx(result.wins, abs=0.1)


def test_a_report_refers_to_no_other_file():
    page = report_page(*(tiptoe.simulate("tooth-fairy", name, games=100) for name in ("standard", "short")))
    assert set(re.findall(r'(?:href="|src="|url\()(.{5})', page)) == {"data:"}
    assert "More than chance?" in page


def test_an_editions_names_stay_text():
    name = '</title><script>"&'
    result = tiptoe.simulate(
        "wake-daddy", daddy([{"color": "red", "noise": name, "presses": 1}], name=name), games=9
    )
    page = report_page(result, result)
    assert "<script" not in page
    assert name in body_of(page).findtext(".//h1")


@pytest.mark.parametrize("game", GAMES)
def test_any_edition_has_a_report_even_after_one_game(game):
    editions = [random_edition(game, random.Random(seed)) for seed in range(5)]
    for edition in [*editions, NEVER_ENDING] if game == "wake-daddy" else editions:
        result = tiptoe.simulate(game, edition, games=1, seed=1)
        body = body_of(report_page(result, result))
        assert len(body.findall(".//svg[@class='board']/g")) == 2 * len(result.by_space())
        assert not re.search(r"\b(nan|inf)\b", "".join(body.itertext()))


def test_ones_own_noise_is_not_quiet_on_the_heat_map():
    track = [{"color": "red", "noise": noise, "presses": 1} for noise in ("Gate", "goose")]
    body = body_of(report_page(tiptoe.simulate("wake-daddy", daddy(track), together=True, games=9)))
    assert [label.text for label in body.findall(".//svg[@class='board']/g/g/text")] == ["G1", "G2"]
    assert "Together, everyone wins" in "".join(body.itertext())
