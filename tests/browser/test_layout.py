"""Boards are laid out from the edition, so any number of spaces must fit any screen."""

import itertools
import math

import pytest

from tests.support.playing import hurried_page, ready, table_where

#: The board's part of the four screens that the table is made for, with four players.
BOARDS = [(352, 430), (592, 336), (709, 696), (1342, 994)]
COUNTS = [1, 2, 3, 5, 9, 16, 24, 28, 41, 60, 87, 120]

LAY_OUT = """async plans => {
  const { layOut } = await import('./static/table/path.js');
  const { shareMiddle } = await import('./static/table/middle.js');
  return plans.map(layOut).map(({spots, size, middle}) => ({spots, size, ...shareMiddle(middle)}));
}"""

#: How far the pieces and their backpacks reach past the edge of the board, in pixels.
OVERHANG = """() => {
  const board = document.querySelector('.board').getBoundingClientRect();
  const shown = document.querySelectorAll('.piece:not([hidden]), .piece:not([hidden]) .backpack');
  return Math.max(...[...shown].flatMap((node) => {
    const {left, top, right} = node.getBoundingClientRect();
    return [board.left - left, board.top - top, right - board.right];
  }));
}"""


@pytest.mark.parametrize("ring", [True, False], ids=["ring", "track"])
def test_every_space_is_on_the_board_and_clear_of_everything_else(server, device, ring):
    page = device()
    page.goto(f"{server.url}/privacy")
    plans = [{"width": w, "height": h, "count": count} for (w, h), count in itertools.product(BOARDS, COUNTS)]
    for plan in [] if ring else plans:
        unit = min(plan["width"] / 10.5, plan["height"] / 8.5)
        plan["corner"] = {"width": unit * 6.5, "height": unit * 2}

    for plan, layout in zip(plans, page.evaluate(LAY_OUT, plans), strict=True):
        spots, half = [(spot["x"], spot["y"]) for spot in layout["spots"]], layout["size"] / 2
        assert len(spots) == plan["count"], plan
        assert half >= (16 if plan["count"] <= 28 else 7), plan
        assert all(
            half <= x <= plan["width"] - half and half <= y <= plan["height"] - half for x, y in spots
        ), plan
        assert all(math.dist(a, b) >= 2 * half - 0.01 for a, b in itertools.combinations(spots, 2)), plan
        for thing in (layout["wheel"], layout["other"]):
            assert thing["width"] >= 80, plan
            assert all(
                math.dist(spot, (thing["x"], thing["y"])) >= half + thing["width"] / 2 for spot in spots
            ), plan


@pytest.mark.parametrize(("edge", "size"), [("x", "phone"), ("y", "tablet")], ids=["left", "top"])
def test_pieces_that_crowd_a_space_at_the_edge_stay_on_the_board(server, device, edge, size):
    page = hurried_page(device, server, server.new_table("tooth-fairy", ["Ana", "Bo", "Cleo", "Dev"]), size)
    places = [choice.bounding_box()[edge] for choice in page.locator(".choice").all()]
    for placed in range(4):
        page.locator(".choice").nth(places.index(min(places))).click()
        page.locator(".piece:visible").nth(placed).wait_for()
        ready(page)
        assert page.evaluate(OVERHANG) < 1


def test_a_lost_tooth_card_never_covers_the_smile_on_a_phone(server, device):
    table = table_where(server, "tooth-fairy", lambda table: table["state"]["lost"][0])
    page = hurried_page(device, server, table)
    smile = page.locator(".corner.seat-0 .smile").bounding_box()
    card = page.locator(".corner.seat-0 .strays > img").first.bounding_box()
    assert card["x"] >= smile["x"] + smile["width"] - 0.5
