"""Nothing on a table is cut off or covered."""

import pytest

from tests.support.playing import hurried_page, ready, table_where

#: How far the pieces and their backpacks reach past the edge of the board, in pixels.
OVERHANG = """() => {
  const board = document.querySelector('.world').getBoundingClientRect();
  const shown = document.querySelectorAll('.piece:not([hidden]) .stature, .piece:not([hidden]) .backpack');
  return Math.max(...[...shown].flatMap((node) => {
    const {left, top, right} = node.getBoundingClientRect();
    return [board.left - left, board.top - top, right - board.right];
  }));
}"""


@pytest.mark.parametrize(("edge", "size"), [("x", "phone"), ("y", "tablet")], ids=["left", "top"])
def test_pieces_that_crowd_a_space_at_the_edge_stay_on_the_board(server, device, edge, size):
    page = hurried_page(device, server, server.new_table("tooth-fairy", ["Ana", "Bo", "Cleo", "Dev"]), size)
    places = [choice.bounding_box()[edge] for choice in page.locator(".choice").all()]
    for placed in range(4):
        page.locator(".choice").nth(places.index(min(places))).click()
        page.locator(".piece:visible").nth(placed).wait_for()
        ready(page)
        assert page.evaluate(OVERHANG) < 1


def test_a_lost_tooth_holds_the_place_of_a_coin(server, device):
    table = table_where(
        server, "tooth-fairy", lambda table: table["state"]["lost"][0] and table["state"]["turn"] == 0
    )
    page = hurried_page(device, server, table)
    lost = page.locator(".tray > :first-child .purse > [src*='lost%20tooth']")
    assert lost.count() == table["state"]["lost"][0]
