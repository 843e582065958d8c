"""The feast, the three pictures, the moon and Last game."""

from playwright.sync_api import expect

from tests.support.browsers import HURRIED, axe_violations
from tests.support.listening import record_sounds, sounds, warp_time
from tests.support.playing import (
    SOUNDING,
    centre,
    flaws,
    open_menu,
    press_space,
    sit,
    status,
    stop_the_clock,
    tiny_table,
)
from tests.support.waiting import await_hidden, await_shown

#: Whatever the page's own styles keep moving. A test's style sheets would pause it.
ANIMATED = """() => {
  const added = document.adoptedStyleSheets.splice(0);
  const moving = document.getAnimations().map(({effect}) => effect).filter(({target, pseudoElement}) =>
    getComputedStyle(target, pseudoElement).animationPlayState === "running");
  document.adoptedStyleSheets = added;
  return moving.map(({target}) => target.className);
}"""


def endings(page):
    await_shown(page, "[data-ending]")
    return page.locator("[data-ending]").evaluate_all("all => all.map((one) => one.dataset.ending)")


def test_at_a_wall_screen_any_snack_can_be_picked_and_it_is_kept_through_a_reload(device, server):
    page = sit(device("desktop", HURRIED | {"hands": True, "low": True}), server, tiny_table(server, moves=9))
    press_space(page)
    await_shown(page, ".snack.ready")
    assert [snack.bounding_box()["y"] >= 540 for snack in page.locator(".snack").all()] == [True] * 3
    page.touchscreen.tap(*centre(page.locator(".snack").last))
    expect(page.locator("[data-snack]").first).to_have_attribute("data-snack", "cheese")
    page.reload()
    expect(page.locator("[data-snack]").first).to_have_attribute("data-snack", "cheese")

    assert endings(page) == ["again", "home", "goodnight"]
    assert min(ending.bounding_box()["y"] for ending in page.locator("[data-ending]").all()) >= 540
    page.locator("[data-ending=home]").tap()
    await_shown(page, ".shelf")


def test_the_moon_leaves_the_screen_dark_and_still_until_a_grown_up_holds_the_cog(device, server):
    page = sit(warp_time(device("phone-wide", SOUNDING)), server, tiny_table(server, "tooth-fairy", moves=10))
    record_sounds(page)
    page.get_by_role("status").tap()
    await_hidden(page, ".sound-notice")
    assert (endings(page), flaws(page)) == (["again", "home", "goodnight"], [])
    assert min(ending.bounding_box()["width"] for ending in page.locator("[data-ending]").all()) >= 80
    assert page.evaluate(ANIMATED)
    page.locator("[data-ending=goodnight]").tap()
    await_shown(page, ".asleep")
    assert sounds(page)[-4:] == ["goodnight"] * 4

    page.reload()
    await_shown(page, ".asleep")
    press_space(page)
    page.touchscreen.tap(400, 200)
    assert (page.locator("[data-next], .party").count(), axe_violations(page)) == (0, [])
    assert page.evaluate(ANIMATED) == []
    assert "hold the cog" in status(page)
    open_menu(page)
    page.keyboard.press("Escape")
    assert endings(page) == ["again", "home", "goodnight"]


def test_the_glow_goes_round_the_endings_for_one_switch_but_not_under_a_press_or_for_a_finger(device, server):
    page = device("phone", HURRIED)
    page.clock.install()
    sit(page, server, tiny_table(server, moves=10))
    endings(page)
    stop_the_clock(page)

    def glowing_after(ms):
        page.clock.run_for(ms)
        return page.locator(".ready").get_attribute("data-ending")

    page.get_by_role("status").tap()
    assert glowing_after(12_000) == "again"
    page.keyboard.press("Shift")
    assert [glowing_after(5000) for _ in range(5)] == ["home", "goodnight", "again", "home", "goodnight"]
    page.keyboard.down("Space")
    assert glowing_after(5000) == "goodnight"
    page.keyboard.up("Space")
    page.clock.resume()
    await_shown(page, ".goodnight")


def test_after_the_last_game_only_the_moon_is_offered_and_it_glows(device, server):
    page = sit(warp_time(device("phone", HURRIED)), server, tiny_table(server, moves=9))
    open_menu(page).get_by_role("button", name="Last game").click()
    await_shown(page, "[data-next]:focus")
    press_space(page)
    assert (endings(page), flaws(page)) == (["goodnight"], [])
    press_space(page)
    await_shown(page, ".asleep")
