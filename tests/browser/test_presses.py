"""Small hands: mashing, holding, sliding and using both at once."""

import pytest
from playwright.sync_api import expect

from tests.games.boards import wake_daddy
from tests.support.browsers import HURRIED, new_device, unpainted
from tests.support.playing import centre, moves_since, open_menu, ready, sit, stop_the_clock

#: Every spin is one quiet step, and the wheel glows again in the same place.
PLAIN = wake_daddy("red " * 60, spinner=["red"])


class Hands:
    """Fingers and keys on a table whose clock stands still, so that a step lasts until `settle`."""

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.table = server.new_table("wake-daddy", edition=PLAIN)
        page.clock.install()
        sit(page, server, self.table)
        stop_the_clock(page)
        self.wheel = centre(page.locator("[data-next]"))
        self.grown_ups = centre(page.locator(".hold"))
        self._devtools = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, finger, at):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": at[0], "y": at[1]}
        self._send(kind, *self._down.values())

    def lift(self, finger):
        self._send("touchEnd", self._down.pop(finger))

    def cancel(self):
        self._down.clear()
        self._send("touchCancel")

    def tap(self, at, finger=0):
        self.put(finger, at)
        self.lift(finger)

    def settle(self):
        """Lets time pass until something glows, and counts the moves made since the last call."""
        while not self.page.locator("[data-next]").count():
            self.page.clock.run_for(200)
        moves = moves_since(self.server, self.table)
        self.table["version"] += moves
        return moves

    def _send(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


@pytest.fixture(scope="module")
def hands(browser, server):
    page = unpainted(new_device(browser, "phone", HURRIED, is_mobile=True))
    yield Hands(page, server)
    page.context.close()
    assert page.errors == []


def test_a_press_is_answered_at_once_and_acts_only_on_release(hands):
    hands.put(0, hands.wheel)
    expect(hands.page.locator(".thing.pressed")).to_have_count(1)
    assert hands.settle() == 0
    hands.lift(0)
    assert hands.settle() == 1


def test_rapid_taps_make_one_move(hands):
    for _ in range(6):
        hands.tap(hands.wheel)
    assert hands.settle() == 1


def test_a_held_key_makes_one_move(hands):
    for key in ("Space", "Enter"):
        for _ in range(5):
            hands.page.keyboard.down(key)
        assert hands.settle() == 0
        hands.page.keyboard.up(key)
        assert hands.settle() == 1


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_key_that_went_down_during_a_step_does_not_take_the_next_turn(hands, key):
    hands.tap(hands.wheel)
    hands.page.keyboard.down(key)
    assert hands.settle() == 1
    hands.page.keyboard.down(key)
    hands.page.keyboard.up(key)
    assert hands.settle() == 0


def test_a_finger_that_came_down_during_a_step_does_not_take_the_next_turn(hands):
    hands.tap(hands.wheel)
    hands.put(0, hands.wheel)
    assert hands.settle() == 1
    hands.lift(0)
    assert hands.settle() == 0


@pytest.mark.parametrize("first", [0, 1])
def test_two_fingers_make_one_move_whichever_lifts_first(hands, first):
    x, y = hands.wheel
    hands.put(0, (x - 15, y))
    hands.put(1, (x + 15, y))
    hands.lift(first)
    assert hands.settle() == 1
    hands.lift(1 - first)
    assert hands.settle() == 0


def test_a_hand_that_rests_on_the_screen_does_not_stop_the_other(hands):
    hands.put(0, (20, 620))
    hands.tap(hands.wheel, finger=1)
    assert hands.settle() == 1
    hands.lift(0)


def test_a_long_press_that_slides_away_still_counts(hands):
    hands.put(0, hands.wheel)
    hands.page.clock.run_for(3000)
    hands.put(0, hands.grown_ups)
    hands.lift(0)
    assert hands.settle() == 1
    assert hands.page.get_by_role("dialog").count() == 0


def test_a_press_that_the_system_takes_for_a_gesture_still_counts(hands):
    hands.put(0, hands.wheel)
    hands.cancel()
    assert hands.settle() == 1


def test_the_bare_click_of_a_screen_reader_makes_one_move(hands):
    hands.page.locator("[data-next]").evaluate("button => { button.click(); button.click() }")
    assert hands.settle() == 1


def test_nothing_selects_text_or_zooms_the_page(hands):
    page = hands.page
    for words in (page.get_by_role("status"), page.locator(".name").first):
        x, y = centre(words)
        hands.tap((x, y))
        hands.tap((x, y))
        page.mouse.click(x, y, click_count=3)
    for spread in (10, 40, 80, 120):
        hands.put(0, (180 - spread, 600))
        hands.put(1, (180 + spread, 600))
    hands.lift(0)
    hands.lift(1)
    assert page.evaluate("[String(getSelection()), visualViewport.scale, scrollX, scrollY]") == ["", 1, 0, 0]
    assert hands.settle() == 0


def test_taps_on_the_grown_ups_button_open_nothing_and_leave_space_to_the_game(hands):
    for _ in range(3):
        hands.tap(hands.grown_ups)
        hands.page.clock.run_for(500)
    expect(hands.page.get_by_text("Press and hold")).to_be_visible()
    assert hands.page.get_by_role("dialog").count() == 0
    hands.page.keyboard.press("Space")
    assert hands.settle() == 1


@pytest.mark.parametrize("holder", ["finger", "Space", "Enter"])
def test_a_held_press_opens_the_menu_and_closing_it_gives_space_back_to_the_game(hands, holder):
    page = hands.page
    if holder == "finger":
        hands.put(0, hands.grown_ups)
        page.clock.run_for(1300)
        hands.lift(0)
    else:
        page.locator(".hold").focus()
        for _ in range(2):
            page.keyboard.down(holder)
            page.clock.run_for(650)
        page.keyboard.up(holder)
    page.clock.run_for(10)
    expect(page.get_by_role("link", name="Leave the game")).to_be_visible()

    page.keyboard.press("Escape")
    page.locator("dialog").first.wait_for(state="detached")
    page.keyboard.press("Space")
    assert hands.settle() == 1


def test_nothing_on_the_table_leaves_it_without_a_held_press(hands):
    controls = hands.page.locator("a:visible, button:visible:not([data-next], .hold, .where)")
    assert controls.count() == 0


def test_no_notice_or_caption_moves_a_control(device, server):
    page = device("phone", HURRIED)
    page.route_web_socket("**", lambda socket: socket.close())
    sit(page, server, server.new_table("wake-daddy", ["W" * 40, "Bo"], edition=PLAIN))

    def places():
        return [page.locator(control).bounding_box() for control in (".hold", ".wheel", ".board")]

    before = places()
    page.locator(".sound-notice").evaluate("notice => notice.hidden = false")
    page.locator(".hold").tap()
    assert places() == before

    page.route("**/api/**", lambda route: route.abort())
    page.keyboard.press("Space")
    page.get_by_text("Your game is safe").wait_for()
    assert places() == before
    expect(open_menu(page)).to_be_visible()

    page.unroute("**/api/**")
    ready(page)
    assert places() == before
