"""The home page and set-up forgive as the table does."""

import pytest

from tests.support.browsers import HURRIED
from tests.support.playing import centre, press_space, ready
from tests.support.remote import await_event
from tests.support.waiting import await_shown, await_true


@pytest.fixture
def page(device, server):
    page = device("phone", HURRIED, is_mobile=True)
    page.goto(server.url)
    await_shown(page, ".shelf")
    page.devtools = page.context.new_cdp_session(page)
    return page


def touch(page, kind, *points):
    points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points]
    page.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_tap_that_slides_or_lands_beside_a_resting_finger_counts(page):
    x, y = centre(page.locator("[data-game=tooth-fairy]"))
    touch(page, "Start", (0, (x, y)))
    for step in (20, 40, 60):
        touch(page, "Move", (0, (x, y - step)))
    touch(page, "End")
    await_shown(page, ".set-up.tooth-fairy")

    resting, quick = (0, (4, 300)), (1, centre(page.locator("[data-edition=short]")))
    touch(page, "Start", resting)
    touch(page, "Start", resting, quick)
    touch(page, "End", quick)
    await_shown(page, "[data-edition=short][aria-pressed=true]")


def test_the_second_half_of_a_double_tap_on_a_game_starts_nothing(page, server):
    # It is sent as the page appears, as no real one could be timed on a busy machine.
    page.evaluate("""() => addEventListener("pointerup", (first) => new MutationObserver(() => {
      for (const type of ["pointerdown", "pointerup"]) {
        const {clientX, clientY} = first;
        const second = new PointerEvent(type, {bubbles: true, clientX, clientY});
        Object.defineProperty(second, "timeStamp", {value: first.timeStamp + 200});
        document.querySelector(".start").dispatchEvent(second);
      }
    }).observe(document.body, {childList: true}), {once: true})""")
    page.locator("[data-game=tooth-fairy]").tap()
    await_shown(page, ".set-up")
    assert page.locator(".start").is_enabled()
    assert page.url == f"{server.url}/?game=tooth-fairy"


def test_space_alone_goes_from_the_home_page_into_a_game_even_after_a_touch(page):
    press_space(page)
    page.locator("[data-edition=short]").tap()
    press_space(page)
    await_shown(page, ".stage")
    assert ready(page)


def test_one_switch_opens_the_second_game_by_waiting_for_it_to_glow(device, server):
    page = device("phone", HURRIED)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(server.url)
    await_shown(page, "[data-game=wake-daddy][data-next]")
    page.clock.run_for(5000)
    press_space(page)
    await_shown(page, ".set-up.tooth-fairy")


def test_a_touch_that_is_quicker_than_the_rest_of_the_code_still_counts(device, plain_server):
    page = device("phone", HURRIED)
    held = []
    page.route("**/home/home.js", lambda route: held.append(route))
    page.goto(plain_server.url)
    page.locator("[data-game=tooth-fairy]").tap()
    await_event(page, lambda: held)
    held[0].continue_()
    await_shown(page, ".set-up.tooth-fairy")


def test_back_at_set_up_comes_home_and_nothing_is_too_wide_or_too_small(page):
    too_wide = (
        "[...document.querySelectorAll('main *')].filter(a => a.getBoundingClientRect().right > 360).length"
    )
    assert page.evaluate(too_wide) == 0
    assert page.evaluate("[document.documentElement.scrollWidth, innerWidth]") == [360, 360]
    page.locator("[data-game=wake-daddy]").tap()
    page.get_by_role("button", name="4 players").tap()
    assert page.evaluate(too_wide) == 0
    assert min(name.bounding_box()["height"] for name in page.locator("input").all()) >= 44
    page.go_back()
    await_shown(page, ".shelf")


def test_a_pinch_at_set_up_does_not_leave_the_table_zoomed(page):
    press_space(page)
    await_shown(page, ".set-up")
    page.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    await_true(page, "() => visualViewport.scale > 1")
    press_space(page)
    await_shown(page, ".stage")
    await_true(page, "() => visualViewport.scale === 1")
    assert page.locator("bdi:not([translate=no])").count() == 0


def test_a_table_that_is_zoomed_lets_a_pinch_undo_it(page):
    press_space(page)
    await_shown(page, ".set-up")
    press_space(page)
    await_shown(page, ".stage")
    for scale, touches in (2, "manipulation"), (1, "none"):
        page.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
        await_true(
            page,
            "wanted => getComputedStyle(document.querySelector('.stage')).touchAction === wanted",
            touches,
        )
