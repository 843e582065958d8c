"""Entering a board, and what can be done with it."""

import tomli_w
from playwright.sync_api import expect

from tests.support.browsers import HURRIED, axe_violations
from tests.support.editing import (
    download,
    edition,
    editor,
    open_editor,
    open_file,
    press,
    says,
    spaces,
    start_from,
)
from tests.support.playing import play_to_the_end, press_space
from tests.support.waiting import await_shown
from tiptoe.games.editions import load_edition
from tiptoe.games.wake_daddy.edition import DRAWN_NOISES

MARKUP = '<img src=x> "Zoë" & #1'
#: The first spin reaches the only space, and the second the refrigerator.
DASH = {
    "format": 1,
    "game": "wake-daddy",
    "name": "Dash",
    "spinner": ["red"],
    "track": [{"color": "red"}],
    "alarm": {"min_presses": 1, "max_presses": 1},
}


def test_a_parent_enters_a_board_by_touch_and_plays_it_to_the_end(device, server):
    page = editor(device, server, size="phone")
    start_from(page, "An empty board")
    says(page, "no spaces yet")
    press(page, "Add: orange diamond")
    press(page, "cat", "radio")
    press(page, "4", "radio")
    press(page, "Add: blue square")
    page.get_by_label("Your own noise").fill(MARKUP)
    press(page, "Add: red heart")
    press(page, "Move earlier")
    press(page, "green triangle", "radio")
    page.get_by_role("option", name="Space 1:").tap()
    press(page, "Add: yellow moon")
    press(page, "Remove")
    assert spaces(page) == [
        "orange diamond, cat, 4 presses",
        "green triangle",
        f"blue square, {MARKUP}, 1 press",
    ]
    assert page.locator(".board .mat").count() == 3

    page.locator(".board .wheel").tap()
    page.get_by_role("option", name="Sector 2:").tap()
    press(page, "Remove")
    press(page, "Remove")
    page.get_by_role("option", name="Sector 3:").tap()
    press(page, "Remove")
    press(page, "Remove")
    press(page, "Alarm", "tab")
    press(page, "Fewer: Earliest press that wakes Daddy")
    page.get_by_label("Name of the board").fill(MARKUP)
    press(page, "Play")

    expect(page.get_by_role("button", name=MARKUP)).to_have_attribute("aria-pressed", "true")
    page.locator(".start").tap()
    page.wait_for_url("**/t/*")
    play_to_the_end(page, press_space)
    says(page, "wins", "[role=status]")
    assert server.table({"id": page.url.rpartition("/")[2]})["edition"] == {
        **DASH,
        "name": MARKUP,
        "spinner": ["green"],
        "track": [
            {"color": "orange", "noise": "cat", "presses": 4},
            {"color": "green"},
            {"color": "blue", "noise": MARKUP, "presses": 1},
        ],
        "alarm": {"min_presses": 2, "max_presses": 12},
    }


def test_keys_do_everything_and_a_reload_keeps_each_draft_with_its_history(device, server):
    page = editor(device, server)
    offered = page.locator(".noises input").evaluate_all("all => all.map(one => one.ariaLabel)")
    assert [label.split()[0] for label in offered[1:]] == list(DRAWN_NOISES)
    start_from(page, "An empty board")
    page.get_by_role("listbox", name="Spaces").focus()
    page.keyboard.type("12d+3dd4c0")
    duck, drum = "yellow moon, duck, 2 presses", "green triangle, drum, 1 press"
    assert spaces(page) == ["red heart", duck, drum, "blue square"]
    for key in ("Shift+Home", "ArrowRight", "Delete", "Enter", "End", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    assert spaces(page) == ["orange diamond", drum, duck]
    expect(page.get_by_role("option", name="Space 2:")).to_have_attribute("aria-selected", "true")

    press(page, "The Magic Tooth Fairy", "radio")
    press(page, "Add: Spin Again")
    page.reload()
    says(page, "Space 2 of 25", "#spaces-panel h2")
    press(page, "Don’t Wake Daddy", "radio")
    assert spaces(page) == ["orange diamond", drum, duck]
    for key in ("Control+z", "Control+z", "Control+z", "Control+Shift+z"):
        page.keyboard.press(key)
    assert spaces(page) == ["blue square", duck, drum]

    other_tab = open_editor(page.context.new_page(), server)
    press(other_tab, "Add: red heart")
    says(page, "Space 2 of 4", "#spaces-panel h2")
    expect(page.get_by_role("button", name="Redo")).to_be_disabled()


def test_a_download_opens_again_unchanged_and_a_bad_file_loses_nothing(device, server):
    page = editor(device, server, "tooth-fairy")
    press(page, "Spinner", "tab")
    page.get_by_label("Spaces to move", exact=True).fill("11")
    press(page, "Add: 1")
    press(page, "Cards", "tab")
    page.get_by_label("Courage", exact=True).fill("17")
    press(page, "Teeth", "tab")
    page.get_by_label("Teeth for each player", exact=True).fill("99")
    page.get_by_label("Name of the board").clear()
    page.get_by_label("Name of the board").press_sequentially("Zoë/2")
    assert page.locator(".vignette.coins img").count() == 8
    saved = download(page)
    ours = load_edition(saved.path())
    assert (ours.spinner, ours.count("courage"), ours.teeth) == ((11, 1, 2, 3, 4), 17, 8)
    assert saved.suggested_filename == "zoë-2.toml"
    press(page, "Undo")
    expect(page.get_by_label("Name of the board")).to_have_value("My board")

    press(page, "Don’t Wake Daddy", "radio")
    before = spaces(page)
    open_file(page, tomli_w.dumps({**DASH, "track": [{"color": "gren"}]}).encode(), "<b>.toml")
    says(page, "<b>.toml cannot be opened.", "[role=alert]")
    says(page, 'track space 1: "gren" is not a colour (did you mean "green"?)', "[role=alert]")
    open_file(page, b"#" * (2**20 + 1))
    says(page, "over the limit of 1 MB", "[role=alert]")
    assert spaces(page) == before

    open_file(page, saved.path().read_text(encoding="utf-8").encode("utf-16"))
    expect(page.get_by_role("radio", name="The Magic Tooth Fairy")).to_be_checked()
    assert download(page).path().read_bytes() == saved.path().read_bytes()
    press(page, "Undo")
    assert edition(page) == {**ours.as_data(), "name": "My board"}


def test_a_kept_board_is_never_replaced_unasked_and_can_be_printed_or_removed(device, server):
    page = editor(device, server)
    name = page.get_by_label("Name of the board")
    name.fill("Ours")
    press(page, "Keep")
    says(page, "“Ours” is kept", ".outcome")
    press(page, "Remove")
    press(page, "Keep")
    says(page, "“Ours” is kept", ".outcome")

    start_from(page, "An empty board")
    open_file(page, tomli_w.dumps({**DASH, "name": "Ours"}).encode())
    expect(name).to_have_value("Ours")
    press(page, "Keep")
    press(page, "Keep both")
    expect(name).to_have_value("Ours 2")

    press(page, "Start from…")
    expect(page.locator(".kept-board .start-tile")).to_have_text(["Ours 27 spaces", "Ours 2 1 space"])
    for action in ("Remove: Ours", "Put back: Ours", "Remove: Ours 2"):
        press(page, action)
    assert axe_violations(page) == []
    page.locator(".start-tile", has_text="Ours 27").tap()
    press(page, "Print")
    page.wait_for_url("**/print?*")
    expect(page.locator("option:checked", has_text="Ours")).to_have_text("Ours")
    assert page.locator("option", has_text="Ours").count() == 1


def test_with_storage_blocked_the_draft_survives_a_reload_and_can_be_played(device, server):
    page = device("tablet", HURRIED)
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }")
    open_editor(page, server)
    open_file(page, tomli_w.dumps(DASH).encode())
    says(page, "Space 1 of 1", "#spaces-panel h2")
    page.reload()
    press(page, "Keep")
    says(page, "storage is blocked", ".outcome")
    press(page, "Play")
    await_shown(page, "[data-next]")
    assert server.table({"id": page.url.rpartition("/")[2]})["edition"] == DASH


def test_retyping_a_noise_keeps_its_presses_and_play_asks_before_it_replaces_a_kept_board(device, server):
    page = editor(device, server)
    for height in 640, 800:  # The first is what a browser's bars leave of a screen of the second.
        page.set_viewport_size({"width": 1280, "height": height})
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    own = page.get_by_label("Your own noise")
    own.fill("gong")
    press(page, "4", "radio")
    press(page, "Keep")
    says(page, "is kept", ".outcome")

    own.fill("")
    own.fill("horn")
    assert "4" in spaces(page)[0] and "horn" in spaces(page)[0]
    press(page, "Play")
    expect(page.get_by_role("dialog", name="That name is taken")).to_be_visible()
