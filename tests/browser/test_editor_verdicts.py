"""What the editor says of a draft: its faults, its length and its fairness."""

import tomli_w
from playwright.sync_api import expect

from tests.support.browsers import HURRIED, SIZES, axe_violations
from tests.support.editing import editor, open_editor, open_file, press, says, start_from
from tests.support.playing import turn_to
from tiptoe.games import limits
from tiptoe.games.editions import shipped_edition


def test_a_fault_marks_its_space_sector_or_setting(device, server):
    page = editor(device, server, "tooth-fairy")
    ring = {"board": ["wobbly", "again", "bed", "bed"], "spinner": [2], "deck": {"fairy": 1}}
    open_file(page, tomli_w.dumps({**shipped_edition("tooth-fairy", "short").as_data(), **ring}).encode())
    says(page, "Space 1 of 4", "#spaces-panel h2")
    page.get_by_role("option", name="Space 4:").tap()
    press(page, "Spin Again", "radio")
    says(page, "Space 2: Spin Again never ends from here.")
    expect(page.locator(".board-spaces .at-fault")).to_have_attribute("data-number", "2")
    press(page, "Show me")
    says(page, "Space 2 of 4", "#spaces-panel h2")
    expect(page.get_by_role("listbox", name="Spaces")).to_be_focused()
    assert axe_violations(page) == []

    press(page, "Cards", "tab")
    press(page, "More: Oops, lost it")
    says(page, "A lost tooth could never be found.")
    expect(page.locator("#deck-panel .at-fault")).to_be_visible()
    assert page.locator(".board-spaces .at-fault").count() == 0
    assert axe_violations(page) == []

    press(page, "Don’t Wake Daddy", "radio")
    press(page, "Spinner", "tab")
    press(page, "Add: orange diamond")
    press(page, "Alarm", "tab")
    press(page, "Play")
    says(page, "Spinner sector 2: No space has this colour.", ".outcome")
    expect(page.locator(".strip .at-fault")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_role("listbox", name="Sectors")).to_be_focused()
    page.keyboard.press("Delete")
    page.get_by_label("Name of the board").fill(" ")
    says(page, "A name is missing.")
    expect(page.get_by_label("Name of the board")).to_have_attribute("aria-invalid", "true")


def test_the_lab_follows_the_edits_through_late_replies_and_a_busy_server(device, server):
    page = device("tablet", HURRIED)
    held = []
    page.route("**/api/odds", lambda route: held.append(route))

    def next_question():
        while not held:
            page.evaluate("() => new Promise(requestAnimationFrame)")
        return held.pop()

    open_editor(page, server, "tooth-fairy")
    late = next_question()
    start_from(page, "Quick game")
    page.get_by_label("Players").select_option("4")
    late.continue_()
    latest = next_question()
    assert latest.request.post_data_json["players"] == 4
    says(page, "Trying your board out")

    latest.fulfill(status=503, json={"detail": "restarting"})
    says(page, "You can go on editing.")
    next_question().continue_()
    answer = server.http.post(
        "/api/odds", json={"game": "tooth-fairy", "edition": "short", "players": 4}
    ).json()
    says(page, f"About {round(answer['minutes']['p50'])} minutes.")
    says(page, "player 4")


def test_faults_are_explained_in_the_language_of_the_page_and_fit_every_screen(device, server):
    page = editor(device, server, "tooth-fairy", "phone", language="de")
    assert axe_violations(page) == []
    open_file(page, b"name = ")
    expect(page.locator("[role=alert] [lang=en]")).to_contain_text("line 1")
    page.locator(".start-tile").first.tap()
    says(page, "Der Kreis hat noch keine Felder.")
    for size in SIZES:
        turn_to(page, size)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size


def test_the_controls_stop_at_the_limits_of_an_edition(device, server):
    page = editor(device, server)
    full = {"track": [{"color": "red"}] * limits.SPACES, "spinner": ["red"] * limits.SECTORS}
    open_file(page, tomli_w.dumps({**shipped_edition("wake-daddy", "short").as_data(), **full}).encode())
    says(page, f"at most {limits.SPACES} spaces", "#spaces-panel")
    says(page, f"at most {limits.SECTORS} sectors", "#spinner-panel")
    page.get_by_role("listbox", name="Spaces").press("1")
    assert page.locator(".board .mat").count() == limits.SPACES
    assert page.locator(".presses input").count() == limits.PRESSES
    assert page.locator("#alarm-panel input").first.get_attribute("max") == str(limits.MAX_PRESSES)


def test_a_board_on_which_the_sleeper_can_never_wake_gets_a_warning(device, server):
    page = editor(device, server)
    board = shipped_edition("wake-daddy", "short").as_data() | {
        "alarm": {"min_presses": 90, "max_presses": 99}
    }
    open_file(page, tomli_w.dumps(board).encode())
    says(page, "The sleeper can never wake: the spaces ask for too few presses.")
