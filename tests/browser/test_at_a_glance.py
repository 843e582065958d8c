"""What a child must be able to see on a small phone with four players."""

import pytest

from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED, SIZES, screen
from tests.support.playing import GAMES, flaws, hurried_page, press_space, sit, table_where
from tests.support.waiting import await_shown
from tiptoe.games.editions import find_edition

FOUR = ["Ana", "Bo", "Cleo", "Dev"]
#: The part of the board that the camera shows, as a share of its width.
IN_VIEW = """() => document.querySelector(".viewport").clientWidth
  / document.querySelector(".world").getBoundingClientRect().width"""
#: Whether the mover stands whole between the board's edges, with their eyes below the ribbon.
MOVER_SHOWS = """() => {
  const [child, view, ribbon] = [".on-turn .child", ".viewport", ".ribbon"].map(
    (name) => document.querySelector(name).getBoundingClientRect());
  return child.left >= view.left && child.right <= view.right && child.bottom <= view.bottom
    && child.top + child.height / 4 >= ribbon.bottom;
}"""


def in_mid_game(server, game):
    return table_where(server, game, lambda now: now["version"] > 24 and now["state"]["next"] == "spin", FOUR)


def least_side(locator):
    return min(min(box["width"], box["height"]) for box in (each.bounding_box() for each in locator.all()))


@pytest.mark.parametrize("game", GAMES)
def test_the_movers_piece_and_things_are_big_enough(device, server, game):
    table = in_mid_game(server, game)
    page = hurried_page(device, server, table)
    piece = page.locator(f"[data-piece='{table['state']['mover']}'] .child").bounding_box()
    assert piece["height"] >= 64
    things = {".noise-card": 40} if game == "wake-daddy" else {".purse > img": 24, ".backpack": 44}
    for thing, least in things.items():
        assert least_side(page.locator(f".tray {thing}")) >= least


@pytest.mark.parametrize(("players", "least"), [(2, 26), (3, 20), (4, 19)])
def test_the_pictures_on_the_other_players_cards_can_be_made_out(device, server, players, least):
    table = server.new_table("wake-daddy", FOUR[:players])
    page = device("phone", HURRIED)
    for size in "phone", "phone-wide":
        page.set_viewport_size(screen(size))
        # The mover's are hidden, and are laid out now for when the turn has passed.
        pictures = sit(page, server, table).locator(".corner .noise")
        [width] = set(pictures.evaluate_all("all => all.map((picture) => picture.offsetWidth)"))
        assert width >= least


def test_a_hand_that_has_grown_can_still_be_made_out(device, server):
    def has_grown(now):
        state = now["state"]
        return state["next"] == "spin" and max(map(len, state["hands"])) == 5

    page = hurried_page(device, server, table_where(server, "wake-daddy", has_grown, FOUR))
    widths = page.locator(".corner .noise").evaluate_all("all => all.map((picture) => picture.offsetWidth)")
    assert min(widths) >= 19


def test_a_long_name_is_not_cut_off_below_the_movers_face(device, server):
    page = hurried_page(device, server, server.new_table("tooth-fairy", ["Bartholomew", *FOUR[1:]]))
    for width, height in [*SIZES.values(), (768, 1024), (1024, 600)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".moving > .who").evaluate("who => who.scrollHeight - who.clientHeight") == 0


@pytest.mark.parametrize(("players", "teeth"), [(2, 4), (2, 8), (4, 8)])
def test_every_coin_lies_inside_its_purse(device, server, players, teeth):
    table = server.new_table("tooth-fairy", FOUR[:players], edition=tooth_fairy(teeth=teeth))
    purses = hurried_page(device, server, table).locator(".corner .purse").all()
    assert len(purses) == players
    for purse in purses:
        box, coins = purse.bounding_box(), [coin.bounding_box() for coin in purse.locator("img").all()]
        assert coins[-1]["x"] + coins[-1]["width"] <= box["x"] + box["width"]
        assert coins[0]["y"] >= box["y"]
        assert coins[-1]["y"] + coins[-1]["height"] <= box["y"] + box["height"]


def test_the_mats_that_cannot_catch_the_mover_are_marked(device, server):
    table = table_where(server, "wake-daddy", lambda now: now["state"]["turn"] == 1, FOUR[:3])
    page = hurried_page(device, server, table)
    hands = table["state"]["hands"]
    risky = [*hands[0], *hands[2]]
    track = table["edition"]["track"]
    marked = [mat.locator(".safe-mark").is_visible() for mat in page.locator(".world .mat").all()]
    assert marked == ["noise" in space and space["noise"] not in risky for space in track]
    assert sum(marked) == len(hands[1]) + 1  # One card of the sixteen is left over.


def test_the_camera_comes_close_for_a_turn_or_a_touch_and_the_wheel_stays_still(device, server):
    edition = find_edition("wake-daddy").as_data() | {"spinner": ["red"]}
    page = hurried_page(device, server, server.new_table("wake-daddy", FOUR, edition=edition), hands=True)
    wheel = page.locator(".wheel").bounding_box()
    assert page.evaluate(IN_VIEW) == pytest.approx(1, abs=0.01)
    for is_close in (True, False):
        page.locator(".viewport").dispatch_event("pointerup")
        assert (page.evaluate(IN_VIEW) < 0.8) == is_close

    press_space(page)
    await_shown(page, ".mat.ready")
    assert (page.evaluate(IN_VIEW) < 0.8, flaws(page)) == (True, [])
    assert page.locator(".wheel").bounding_box() == wheel
    press_space(page)
    await_shown(page, ".wheel.ready")
    assert page.evaluate(IN_VIEW) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("size", ["phone", "phone-wide"])
def test_the_mover_stays_in_view_however_far_off_their_mat_is(device, server, size):
    gaps = (5, 1, 2, 3, 4, 4, 5, 16)  # The two players leapfrog, so each goes two gaps at a time.
    edition = wake_daddy("".join("blue " * (gap - 1) + "red " for gap in gaps), spinner=["red"])
    page = hurried_page(device, server, server.new_table("wake-daddy", edition=edition), size, hands=True)
    for _ in gaps:
        press_space(page)
        await_shown(page, ".mat.ready")
        assert (flaws(page), page.evaluate(MOVER_SHOWS)) == ([], True)
        press_space(page)
        await_shown(page, ".wheel.ready")
