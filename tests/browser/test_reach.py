"""The home page, set-up and the editor on a small screen, with one switch, and in forced colours."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HURRIED
from tests.support.playing import GAMES, centre, sit
from tests.support.waiting import await_shown

_SMALL_CONTROLS = """() => [...document.querySelectorAll('button, a, select, input, .strip > *')]
  .filter((node) => {
    const {width, height} = (node.closest('label') ?? node).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  })
  .map((node) => node.outerHTML.slice(0, 80))"""


def set_up(page, server):
    page.goto(f"{server.url}/?game=wake-daddy")
    await_shown(page, ".start")
    return page


def slide(page, start, rise):
    devtools = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
        point = {"x": start[0], "y": start[1] - rise * step / 4}
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_swipe_scrolls_the_home_page_and_a_clumsy_press_opens_a_game(device, server):
    page = device("phone", HURRIED)
    page.goto(server.url)
    await_shown(page, "[data-offline]")
    page.locator(".boxes").evaluate("boxes => boxes.style.minHeight = '900px'")
    box = page.locator("[data-game=wake-daddy]")
    box.evaluate("box => box.addEventListener('click', () => window.opened = true)")
    slide(page, centre(box), 160)
    assert page.evaluate("[document.querySelector('.home').scrollTop, window.opened]") == [160, None]
    slide(page, centre(box), 30)
    await_shown(page, ".set-up")


def change_character(page):
    page.get_by_role("button", name="Player 1 is").tap()
    page.get_by_role("dialog").get_by_role("button", name="Zuri").tap()
    page.locator("dialog").first.wait_for(state="detached")


def type_a_name(page):
    name = page.get_by_label("Name of player 1")
    name.tap()
    page.keyboard.type("Mary Ann ")
    expect(name).to_have_value("Mary Ann ")


def type_a_name_and_touch_on(page):
    type_a_name(page)
    page.get_by_role("button", name="2 players").tap()


@pytest.mark.parametrize("help_", [change_character, type_a_name, type_a_name_and_touch_on])
def test_space_starts_the_game_after_a_grown_up_has_helped(device, server, help_):
    page = set_up(device("tablet", HURRIED), server)
    help_(page)
    page.keyboard.press("Space")
    await_shown(page, ".stage")


def test_space_opens_a_game_after_the_menu_has_closed(device, server):
    page = device("tablet", HURRIED)
    page.goto(server.url)
    page.locator(".hold").focus()
    page.locator(".hold").dispatch_event("click")
    page.get_by_role("dialog").wait_for()
    page.keyboard.press("Escape")
    page.locator("dialog").first.wait_for(state="detached")
    page.keyboard.press("Space")
    await_shown(page, ".set-up")


def test_forced_colours_leave_what_glows_what_is_chosen_and_whose_turn_it_is(device, server):
    page = device("tablet", HURRIED, forced_colors="active")
    page.goto(server.url)
    expect(page.locator(".box[data-next]")).not_to_have_css("box-shadow", "none")
    set_up(page, server).locator(".home-top .dressing").tap()
    expect(page.locator("dialog [aria-pressed=true]").first).to_have_css("outline-style", "solid")
    expect(page.locator(".editions [aria-pressed=true]")).to_have_css("background-color", "rgb(255, 203, 61)")
    sit(page, server, server.new_table("wake-daddy"))
    expect(page.locator(".corner.on-turn")).to_have_css("background-color", "rgb(240, 84, 92)")


@pytest.mark.parametrize(("width", "height", "low"), [(640, 360, False), (360, 640, True)])
def test_a_small_screen_shows_the_arrow_the_minutes_and_whole_names(device, server, width, height, low):
    page = device("phone", HURRIED | {"low": low})
    page.set_viewport_size({"width": width, "height": height})
    set_up(page, server).get_by_role("button", name="4 players").tap()
    expect(page.locator(".start")).to_be_in_viewport(ratio=0.99)
    minutes = page.locator(".chip small").first
    assert minutes.evaluate("node => parseFloat(getComputedStyle(node).fontSize)") >= 12
    sit(page, server, server.new_table("wake-daddy", ["Ana", "Grandpa", "Grandma", "Bo"]))
    names = page.locator(".corner .name")
    assert names.evaluate_all("all => all.map((name) => name.scrollWidth <= name.clientWidth)") == [True] * 4


@pytest.mark.parametrize("game", GAMES)
def test_the_editors_controls_are_big_enough_for_a_finger(device, server, game):
    page = device("phone", HURRIED)
    page.goto(f"{server.url}/editor?game={game}&edition=standard")
    await_shown(page, "[role=option]")
    for tab in page.get_by_role("tab").all():
        tab.tap()
        assert page.evaluate(_SMALL_CONTROLS) == []
