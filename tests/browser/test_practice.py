"""Practice words at a table: the card, the marks, other devices, a class, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED, SIZES, axe_violations
from tests.support.bundling import BundledServer
from tests.support.callers import eventually
from tests.support.playing import centre, flaws, open_menu, ready, turn_to
from tests.support.practising import brisk_device, keep_on, mark, start_with, waiting_word
from tests.support.waiting import await_shown, await_true

CHILDREN = {"Ana": {"sun": "2600", "sock": "1F9E6"}, "Bo": {"fish": "1F41F"}}
#: Each of four teams has a second go, and no team has more goes than children.
LONG_ENOUGH = [
    wake_daddy("red " * 4, spinner=["red"]),
    tooth_fairy("wobbly bed", teeth=1, spinner=[1], deck={"comes-out": 1}),
]
#: Safari's dead connection, or a full disk, from when a test says so until a reload.
BREAKABLE = """
  const calls = [[IDBObjectStore, "add"], [IDBObjectStore, "put"], [IDBDatabase, "transaction"]];
  for (const [owner, name] of calls) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...given) {
      if (window.broken === (owner === IDBDatabase ? "lost" : "full"))
        throw new DOMException("", window.broken === "lost" ? "UnknownError" : "QuotaExceededError");
      return real.apply(this, given);
    };
  }"""


def practising(page, server, children=CHILDREN):
    keep_on(page, f"{server.url}/", children)
    page.goto(f"{server.url}/words")
    start_with(page, *children)
    return page


def marks_of(page, child):
    read = """async (child) => {
      const rows = await new (await import("/static/ui/database.js")).Database().read(["session"]);
      return rows.flatMap(([, {marks}]) => marks).filter(({person, undone}) => person === child && !undone);
    }"""
    return [f"{mark['word']} {mark['result']}" for mark in page.evaluate(read, child)]


def test_what_glows_marks_nothing_and_a_touch_that_was_on_its_way_is_ignored(device, server):
    page = practising(device("tablet", HURRIED), server)
    assert waiting_word(page) == "sun"
    assert (flaws(page), axe_violations(page)) == ([], [])
    page.mouse.move(*centre(page.locator("[data-mark=skipped]")))
    page.mouse.down()
    page.keyboard.press("3")
    page.locator("[data-mark=skipped][aria-disabled]").first.wait_for(state="detached")
    page.mouse.up()
    page.keyboard.press("Space")
    assert waiting_word(page) == "fish"
    page.keyboard.press("4")
    assert waiting_word(page) == "sock"
    assert "tr" not in page.locator(".practice").inner_text()  # Nobody's tries are on show.
    assert (marks_of(page, "Ana"), marks_of(page, "Bo")) == (["sun again"], ["fish missed"])
    page.get_by_role("button", name="Undo the last mark").click()
    eventually(lambda: marks_of(page, "Bo") == [])
    page.reload()
    assert (waiting_word(page), marks_of(page, "Bo")) == ("sock", [])


def test_any_word_and_its_marks_fit_every_screen(device, server):
    children = {"Ana": {"W" * 80: ""}, "Bo": {"Ünterwasser boot " * 4 + "sun": "2600"}}
    page = practising(brisk_device(device), server, children)
    for _ in children:
        waiting_word(page)
        for size in SIZES:
            turn_to(page, size)
            assert [flaw for flaw in flaws(page) if "cut off" not in flaw] == [], size
            assert page.locator(".practice").evaluate("card => card.scrollHeight - card.clientHeight") == 0, (
                size
            )
        mark(page, "right")


def test_a_guest_sees_the_card_on_joining_and_after_a_restart_and_the_server_stores_none(device, tmp_path):
    with BundledServer(tmp_path / "a.db") as server:
        host, guest = brisk_device(device), brisk_device(device)
        keep_on(host, f"{server.url}/", CHILDREN)
        host.goto(f"{server.url}/words?child=Ana")
        host.get_by_label("Plays from another device").check()
        host.get_by_role("link", name="All children and lists").click()
        start_with(host, "Ana", "Bo")
        await_shown(host, ".invitation")
        guest.goto(host.url)
        guest.locator(".guest [data-next]").tap()
        expect(guest.locator("[data-word]")).to_have_text("sun")
        expect(guest.locator(".word-card img")).to_be_visible()
        assert guest.locator("[data-mark]").count() == 0

        assert mark(host, "again") == "sun"
        server.kill()
        server.start()
        guest.reload()
        for page in guest, host:
            expect(page.locator("[data-word]")).to_have_text("sun")
        mark(host, "right")
        guest.locator(".stage [data-next]:not(.practice *)").tap()
        expect(guest.locator("[data-word]")).to_have_text("fish")
        assert marks_of(host, "Ana") == ["sun again", "sun right"]
        assert b"fish" not in b"".join(file.read_bytes() for file in tmp_path.glob("a.db*"))


def test_a_child_is_chosen_at_the_ordinary_set_up_and_a_stranger_keeps_no_marks(device, server):
    page = brisk_device(device, "tablet")
    keep_on(page, f"{server.url}/", {"Mia": {"sun": ""}, "Bo": {"fish": ""}})
    page.goto(f"{server.url}/?game=wake-daddy")
    page.get_by_role("button", name="3 players").tap()
    page.get_by_label("Name of player 3").fill("Cy")
    page.get_by_role("button", name="Player 2 is").tap()
    page.get_by_role("button", name="Bo", exact=True).tap()
    page.get_by_role("button", name="Hallway").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    ready(page)
    open_menu(page).get_by_role("button", name="Words for this game").click()
    seats = page.get_by_label("Whose marks")
    expect(seats.locator(":checked")).to_have_text(["Nobody: keep no marks", "Bo", "Cy"])
    page.get_by_role("combobox", name="Words", exact=True).first.select_option(label="Mia’s")
    page.keyboard.press("Escape")
    assert (waiting_word(page), page.locator("[data-mark]").count()) == ("sun", 0)
    page.locator("[data-next]").tap()
    assert mark(page, "right") == "fish"
    assert (marks_of(page, "Mia"), marks_of(page, "Bo")) == ([], ["fish right"])


def test_a_child_alone_plays_the_chosen_game_and_board_with_a_robot(device, server):
    page = brisk_device(device)
    keep_on(page, f"{server.url}/", CHILDREN)
    page.goto(f"{server.url}/words")
    page.get_by_label("The Magic Tooth Fairy").check()
    page.get_by_label("Which board").select_option("short")
    start_with(page, "Ana")
    ready(page)
    table = server.table({"id": page.url.rpartition("/")[2]})
    assert (table["game"], table["edition"]["name"]) == ("tooth-fairy", "Short")
    assert [player["robot"] for player in table["players"]] == [False, True]


def test_marks_wait_under_a_lasting_warning_while_storage_is_full_and_outlast_a_lost_connection(
    device, server
):
    page = brisk_device(device)
    page.add_init_script(BREAKABLE)
    page.route("**/api/tables", lambda route: route.abort())  # So the game is on the device too.
    practising(page, server)
    waiting_word(page)
    page.evaluate("window.broken = 'full'")
    mark(page, "right")
    assert mark(page, "helped") == "fish"
    expect(page.get_by_role("alert")).to_contain_text("Marks are waiting")
    page.evaluate("window.broken = null")
    assert waiting_word(page) == "sock"
    expect(page.get_by_role("alert")).to_have_count(0)

    with page.expect_event("load"):
        page.evaluate("window.broken = 'lost'")
        mark(page, "missed")
    assert waiting_word(page) == "fish"
    await_true(page, "() => !Object.keys(localStorage).some((key) => /unkept.(rows|table)/.test(key))")
    assert marks_of(page, "Ana") == ["sun right", "sock missed"]


@pytest.mark.parametrize("board", LONG_ENOUGH, ids=lambda board: board["game"])
def test_a_class_is_called_up_in_turn_and_an_absent_child_is_left_out(device, server, board):
    """tests/web/people/practice.test.js takes a team round more than once."""
    page = brisk_device(device, "desktop")
    keep_on(page, f"{server.url}/", board=board)
    page.goto(f"{server.url}/words")
    page.get_by_label("Name or initials").fill("\n".join(f"Child {number}" for number in range(24)))
    page.get_by_role("button", name="Add a child").click()
    page.get_by_role("button", name="Tick all").click()
    expect(page.get_by_label("Together")).to_be_checked()
    start_with(page)

    waiting_call(page)
    assert axe_violations(page) == []
    assert page.locator(".called").evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 120
    absent = page.locator(".called").inner_text()
    page.get_by_role("button", name="Not here today").click()
    goes = {}
    while called := waiting_call(page):
        goes.setdefault(called[0], []).append(called[1])
        page.keyboard.press("Space")

    everyone = [child for team in goes.values() for child in team]
    seating = next(json.loads(text)["value"]["seating"] for key, text in stored(page) if "table." in key)
    assert len(goes) == 4 and absent not in everyone
    assert 4 < len(everyone) == len(set(everyone)) == len(seating["teams"]["gone"])


def stored(page):
    return page.evaluate("Object.entries(localStorage)")


def waiting_call(page):
    """Plays on until a child is called up, and gives their team and name."""
    called = page.locator(".call-up:has([data-next]) :is(.team, .called)")
    while ready(page):
        if names := called.all_text_contents():
            return names
        page.evaluate("document.querySelector('.stage [data-next]:not(.call-up *)')?.click()")
