"""What the oldest supported browsers lack, taken away from a new one."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import open_menu


@pytest.mark.parametrize("address", ["/", "/t/any"])
def test_a_browser_below_the_floor_is_told_so_in_its_language(device, server, address):
    page = device(locale="de")
    page.add_init_script("delete HTMLScriptElement.prototype.noModule")
    page.route("**/main.js", lambda route: route.abort())
    page.goto(server.url + address)
    expect(page.get_by_role("alert")).to_contain_text("Dieser Browser ist zu alt")


def test_so_is_one_that_cannot_read_a_module(device, plain_server):
    page = device()
    page.route(
        "**/shell/basics.js", lambda route: route.fulfill(body="class {{", content_type="text/javascript")
    )
    page.goto(plain_server.url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    page.errors.clear()


def test_the_menu_works_without_the_dialog_element(device, server):
    page = device()
    page.add_init_script(
        "for (const name of ['showModal', 'close']) delete HTMLDialogElement.prototype[name]"
    )
    page.goto(server.url)
    menu = open_menu(page)
    menu.get_by_label("Gentle").check()
    page.locator("[data-game]").first.focus()
    expect(menu.get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_have_count(0)
    expect(page.get_by_role("button", name="Wake Daddy")).to_be_visible()
