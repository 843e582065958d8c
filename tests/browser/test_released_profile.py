"""One family's localStorage and database, as the first release (fece865) wrote them through its pages."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.bundling import BundledServer
from tests.support.editing import open_editor, press, spaces, start_from
from tests.support.playing import open_menu, take_turns, touch_next

RELEASED = Path(__file__).parent / "released"
STORAGE = json.loads((RELEASED / "storage-1.json").read_bytes())
[TABLE] = [json.loads(text)["value"] for key, text in STORAGE.items() if key.startswith("tiptoe.table.")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    copy = shutil.copyfile(RELEASED / "storage-1.sqlite", tmp_path_factory.mktemp("released") / "a.db")
    with BundledServer(copy) as running:
        yield running


@pytest.fixture
def page(device, server):
    page = device()
    page.goto(f"{server.url}/healthz")
    page.evaluate("items => Object.assign(localStorage, items)", STORAGE)
    return page


def test_the_line_up_is_as_it_was_left(page, server):
    page.goto(f"{server.url}/?game=wake-daddy")
    for number, name, character in [(1, "Zoë", "Zuri"), (2, "Bo", "Leo")]:
        expect(page.get_by_label(f"Name of player {number}")).to_have_value(name)
        expect(page.get_by_role("button", name=f"Player {number} is {character}")).to_be_visible()
    expect(page.get_by_label("Name of player 3")).to_have_count(0)


def test_the_game_carries_on_with_its_host_its_words_and_the_settings(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Carry on The Magic Tooth Fairy with Zoë, Bo").tap()
    expect(page.locator("[data-word]")).to_be_visible()
    take_turns(page, 2)
    assert server.table(TABLE)["version"] == 9

    menu = open_menu(page)
    expect(menu.get_by_role("button", name="Delete this game")).to_be_visible()
    expect(menu.get_by_label("Speed")).to_have_value("fast")
    expect(menu.get_by_label("Motion")).to_have_value("reduced")
    for name, on in {"Narrator": False, "Sound effects": False, "Gentle": True}.items():
        expect(menu.get_by_role("checkbox", name=name)).to_be_checked(checked=on)


def test_the_editor_has_the_draft_its_history_and_the_kept_board(page, server):
    kept = ["orange diamond, cat, 4 presses", "blue square", "red heart", "green triangle", "yellow moon"]
    open_editor(page, server)
    assert spaces(page) == [*kept, "blue square, kettle, 1 press"]
    expect(page.get_by_label("Name of the board")).to_have_value("Grandma’s box")
    expect(page.locator(".appraisal select")).to_have_value("3")
    press(page, "Undo")
    assert spaces(page) == [*kept, "blue square"]
    start_from(page, "Grandma’s box")
    assert spaces(page) == kept


def test_the_alarm_keeps_its_count_and_the_cards_their_order(page, server):
    caption = page.locator(".caption")
    page.goto(f"{server.url}/parts?game=wake-daddy&part=alarm#spinner=red&alarm=3-3")
    take_turns(page, 1, touch_next)
    expect(caption).to_contain_text("Daddy is waking up")

    page.goto(f"{server.url}/parts?game=tooth-fairy&part=cards#spinner=1&deck=1,1,0,1,0")
    expect(page.get_by_role("button", name="1 lost tooth")).to_be_visible()
    for card in ("The Tooth Fairy", "comes out"):
        take_turns(page, 1, touch_next)
        expect(caption).to_contain_text(card)


def test_the_practice_plan_is_there_and_the_marks_are_in_each_childs_history(page, server):
    page.goto(f"{server.url}/words")
    expect(page.get_by_label("The Magic Tooth Fairy")).to_be_checked()
    expect(page.get_by_label("Which board")).to_have_value("standard")
    expect(page.get_by_label("Say each word")).to_have_value("2")
    for words in "sun, sock", "café, key":
        expect(page.get_by_role("link", name=words)).to_have_count(1)

    histories = {
        "Zoë": [["sock", "2", "2", "0", "0", "0", "0", "100%"], ["sun", "3", "2", "0", "1", "0", "0", "67%"]],
        "Bo": [["café", "0", "0", "0", "0", "0", "1", "–"]],
    }
    for name, history in histories.items():
        page.get_by_role("link", name=f"Lists and history of {name}").click()
        expect(page.locator("table.by-word tbody :is(th, td)")).to_have_text(
            [c for row in history for c in row]
        )
        page.get_by_role("link", name="All children and lists").click()
